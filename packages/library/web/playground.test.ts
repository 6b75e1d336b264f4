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
  await shown("alert").toBe("Enter the author");
  await playground.getByLabel("Author").fill("Jane Austen");
  for (const year of ["0x10", "1e3", "1815.5"]) {
    await playground.getByLabel("Year").fill(year);
    await press("To shelf a: your own book");
    await shown("alert").toContain(`found "${year}", expected a year`);
  }
  await playground.getByLabel("Year").fill("1815");
  await press("To shelf a: your own book");
  await shown("status").toBe("City > School: by 5 to 3");
  expect(await playground.getByRole("region", { name: "City" }).textContent()).toContain(
    "<b>Emma</b>",
  );
});

test("the statement's libraries can be named and filled, and a title in either language is one book", async () => {
  const { page, playground, press } = await open();
  for (const clear of await playground.getByRole("button", { name: "Clear" }).all())
    await clear.click();
  await playground.getByLabel("Name of library a").fill("Библиотека МФТИ");
  await playground.getByLabel("Name of library b").fill("Ленинка");
  await playground.getByLabel("Year").fill("1943");
  for (const [title, author] of [
    ["Ведьма", "Фриц Лейбер"],
    ["Conjure Wife", "Fritz Leiber"],
  ]) {
    await playground.getByLabel("Your own title").fill(title);
    await playground.getByLabel("Author").fill(author);
    await press("To shelf a: your own book");
    await press(/^To shelf b: Conjure Wife/);
  }
  await page.getByText("Библиотека МФТИ = Ленинка").waitFor();
  const spines = page.getByRole("region", { name: "Библиотека МФТИ" }).getByRole("listitem");
  expect(await spines.locator("b").allTextContents()).toEqual(["Ведьма", "Conjure Wife"]);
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
