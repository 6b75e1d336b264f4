import { barriers } from "@lab/web-kit/testing/accessibility.ts";
import { playgroundOn } from "@lab/web-kit/testing/playground.ts";
import { PHONE, site } from "@lab/web-kit/testing/site.ts";
import { expect, test } from "vitest";

const visit = site();
const open = async () => playgroundOn(await visit("/cinema"));

test("a viewer is let in from the year of the rating, and not before being born", async () => {
  const { page, playground, shown } = await open();
  const matrix = () => playground.getByRole("article").filter({ hasText: "Matrix" }).textContent();
  await playground.getByLabel("Year of birth").fill("2005");
  await playground.getByLabel("Year of the showing").fill("2020");
  await shown("status").toBe("15 years old may see 3 of 5");
  expect(await matrix()).toMatch(/not allowed until 2021$/);
  expect(await barriers(page)).toEqual([]);
  await playground.getByLabel("Year of the showing").press("ArrowRight");
  await shown("status").toBe("16 years old may see 4 of 5");
  expect(await matrix()).toMatch(/minallowed$/);
  await playground.getByLabel("Year of the showing").fill("2004");
  await shown("status").toBe("Not born yet may see 0 of 5");
});

test("one's own anime is drawn and from Japan, and needs a name", async () => {
  const { playground, shown } = await open();
  const poster = () => playground.getByRole("article").last().textContent();
  await playground.getByLabel("Your own film").fill("<i>Up</i>");
  await expect.poll(poster).toContain("<i>Up</i>puppet cartoon, France");
  await playground.getByRole("radio", { name: "Anime" }).check();
  await expect.poll(poster).toContain("drawn anime, Japan");
  await playground.getByLabel("Your own film").fill("");
  await shown("alert").toBe("Enter the film's title");
});

test("the statement's viewer, born in 1964, may see the statement's film", async () => {
  const { playground, shown } = await open();
  await playground.getByRole("radio", { name: "Movie" }).check();
  for (const [label, text] of Object.entries({
    "Year of birth": "1964",
    "Year of the showing": "2023",
    "Your own film": "Сталкер",
    Director: "Тарковский",
    "Year of release": "1979",
    Country: "Мосфильм",
    Minutes: "163",
    "Age rating": "12",
  }))
    await playground.getByLabel(label).fill(text);
  await shown("status").toBe("59 years old may see 5 of 5");
  expect(await playground.getByRole("article").last().textContent()).toMatch(
    /^12\+MovieСталкер.*Мосфильм, 1979Тарковский, 163 minallowed$/,
  );
});

test("a film is not shown before the year of its release", async () => {
  const { playground } = await open();
  const poster = playground.getByRole("article").last();
  const stub = async () => [await poster.getAttribute("data-allowed"), await poster.textContent()];
  await playground.getByLabel("Year of birth").fill("1964");
  await playground.getByLabel("Year of the showing").fill("2023");
  await playground.getByLabel("Year of release").fill("2090");
  await expect.poll(stub).toEqual(["false", expect.stringMatching(/minnot out until 2090$/)]);
  await playground.getByLabel("Year of release").fill("2023");
  await expect.poll(stub).toEqual(["true", expect.stringMatching(/minallowed$/)]);
});

test("in Russian, a technique agrees with the kind of film", async () => {
  const page = await visit("/cinema", { locale: "ru" });
  await page.getByRole("radio", { name: "Anime" }).check();
  const posters = () => page.getByRole("article").allTextContents();
  await expect
    .poll(posters)
    .toEqual(
      [
        "воронапластилиновый мультфильм,",
        "мирфильм,",
        "призракамирисованное аниме,",
        "Матрицафильм,",
        "Акирарисованное аниме,",
        "конструкторарисованное аниме,",
      ].map((words) => expect.stringContaining(words)),
    );
});

test("it is accessible on a phone, in Russian", async () => {
  expect(await barriers(await visit("/cinema", { ...PHONE, locale: "ru" }))).toEqual([]);
});
