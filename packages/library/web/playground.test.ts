import { barriers } from "@lab/web-kit/testing/accessibility.ts";
import { openFile } from "@lab/web-kit/testing/files.ts";
import { playgroundOn } from "@lab/web-kit/testing/playground.ts";
import { PHONE, site } from "@lab/web-kit/testing/site.ts";
import { expect, test } from "vitest";

const visit = site();
const open = async () => playgroundOn(await visit("/library"));

test("shelves are equal in any order and edition, and can be neither equal nor ordered", async () => {
  const { page, press, shown } = await open();
  await shown("status").toBe("City > School: by 4 to 3");
  await press(/^To shelf b: Scarlet Sails/);
  await shown("status").toBe("City = School: the books are the same");
  await press(/^Take off Dead Souls.*2015/);
  await press(/^To shelf b: Solaris/);
  await shown("status").toBe("City ≠ School: as many books, but not the same ones");
  await press("Undo");
  await shown("status").toBe("City > School: by 4 to 3");
  expect(await barriers(page)).toEqual([]);
});

test("a reader's own book needs a year and an author, and its title stays text", async () => {
  const { playground, press, shown } = await open();
  await playground.getByLabel("Your own title").fill("<b>Emma</b>");
  await press("To shelf a: your own book");
  await shown("alert").toBe("found nothing, expected a year");
  await playground.getByLabel("Year").fill("1815");
  await press("To shelf a: your own book");
  await shown("alert").toContain("author must be a non-empty string");
  await playground.getByLabel("Author").fill("Jane Austen");
  await press("To shelf a: your own book");
  await shown("status").toBe("City > School: by 5 to 3");
  expect(await playground.getByRole("region", { name: "City" }).textContent()).toContain(
    "<b>Emma</b>",
  );
});

test("a catalogue fills a shelf, and a broken one leaves it as it was", async () => {
  const { playground, shown } = await open();
  const school = playground.getByRole("region", { name: "School" });
  const load = (rows: string) => openFile(school, "books.csv", `\ufeffauthor;name;year\r\n${rows}`);
  await load("Jane Austen;Emma;1815\r\n".repeat(1000));
  await shown("status").toBe("City < School: by 4 to 1000");
  expect(await school.textContent()).toContain("979 more");
  await load("Jane Austen;Emma;soon");
  await shown("alert").toContain('books.csv:2: found "soon"');
  await shown("status").toBe("City < School: by 4 to 1000");
});

test("a catalogue that the browser cannot read is refused in words", async () => {
  const { page, playground, shown } = await open();
  await page.evaluate(() => {
    File.prototype.arrayBuffer = () => Promise.reject(new DOMException("The disk is gone"));
  });
  await openFile(playground.getByRole("region", { name: "School" }), "books.csv", "");
  await shown("alert").toBe("The disk is gone");
});

test("it is accessible on a phone, in Russian", async () => {
  expect(await barriers(await visit("/library", { ...PHONE, locale: "ru" }))).toEqual([]);
});
