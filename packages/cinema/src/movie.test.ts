import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { Anime, BILL, Cartoon, describeAdmission, Human, Movie } from "./index.ts";

const details = {
  name: "Это безумный, безумный, безумный, безумный мир",
  director: "Стэнли Крамер",
  year: 1963,
  country: "США",
  duration: 210,
  ageRating: 6,
};
const born = (yearOfBirth) => new Human({ name: "Нео", sex: "М", yearOfBirth });

test("in 2023, Neo may watch the statement's film", () => {
  expect(new Movie(details).isAllowed(born(1964), 2023)).toBe(true);
});

test("every kind of film admits from the year in which the age equals the rating", () => {
  const kinds = fc.constantFrom(Movie, Cartoon, Anime);
  fc.assert(
    fc.property(kinds, fc.nat(3000), fc.nat(21), fc.nat(30), (Kind, birth, ageRating, age) => {
      const movie = new Kind({ ...details, technique: "кукольный", ageRating });
      expect(movie.isAllowed(born(birth), birth + ageRating)).toBe(true);
      expect(movie.isAllowed(born(birth), birth + age)).toBe(age >= ageRating);
    }),
  );
});

test("the year is the current one unless it is given", () => {
  vi.setSystemTime(new Date(2040, 5));
  onTestFinished(() => vi.useRealTimers());
  expect([2034, 2035].map((year) => new Movie(details).isAllowed(born(year)))).toEqual([
    true,
    false,
  ]);
});

test("anime is a drawn cartoon from Japan, whatever it is told", () => {
  const anime = new Anime({ ...details, technique: "кукольный" });
  expect(anime).toMatchObject({ country: "Япония", technique: "рисованный" });
  expect([anime instanceof Cartoon, anime instanceof Movie]).toEqual([true, true]);
});

test("a refusal names the year to come back in", () => {
  expect(describeAdmission(new Movie(details), born(2020), 2025).en).toBe("not allowed until 2026");
});

test("the bill has every kind of film, and English for all its words", () => {
  expect(new Set(BILL.map(({ movie }) => movie.kind.en)).size).toBe(3);
  for (const { name, director, country, technique } of BILL) {
    expect([name.en, director.en, country.en, technique?.en].join()).not.toMatch(/[а-я]/i);
  }
});

test.each([
  ["name", () => new Movie({ ...details, name: "" })],
  ["director", () => new Movie({ ...details, director: " " })],
  ["year", () => new Movie({ ...details, year: 1963.5 })],
  ["country", () => new Movie({ ...details, country: "" })],
  ["duration", () => new Movie({ ...details, duration: 0 })],
  ["ageRating", () => new Anime({ ...details, ageRating: -1 })],
  ["technique", () => new Cartoon(details)],
  ["sex", () => new Human({ name: "Нео", sex: "", yearOfBirth: 1964 })],
  ["yearOfBirth", () => born(1964.5)],
  ["year", () => born(2030).age(2029)],
])("a senseless %s is refused by name", (field, act) => {
  expect(act).toThrow(new RegExp(`^${field} must be`));
});
