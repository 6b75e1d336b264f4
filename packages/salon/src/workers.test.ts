import { ValueError } from "@lab/text";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Barber, Hairdresser, Human, Manicurist, swatchOf } from "./index.ts";

const person = (changes) =>
  new Human({
    name: "Neo",
    sex: "M",
    yearOfBirth: 1964,
    hairLength: 10,
    nailLength: 2,
    ...changes,
  });
const looks = (human) => [human.hairLength, human.nailLength, human.nailColor];
const manicurist = new Manicurist({ name: "Samara", sex: "F", yearOfBirth: 1992 });
const barber = new Barber({ name: "Bob", sex: "M", yearOfBirth: 1987 });
const hairdresser = new Hairdresser({ name: "Ann", sex: "F", yearOfBirth: 1990, nailLength: 3 });

test("Neo leaves with nails of 1, painted, and hair of 9", () => {
  const neo = person();
  manicurist.doJob(neo, () => 0.5);
  barber.doJob(neo);
  expect(looks(neo)).toEqual([9, 1, "фиолетовый"]);
});

test("the barber refuses Trinity before changing anything, and a hairdresser does not", () => {
  const trinity = person({ name: "Trinity", sex: "F", hairLength: 30, nailLength: 5 });
  expect(() => barber.doJob(trinity)).toThrow(ValueError);
  expect(looks(trinity)).toEqual([30, 5, "бесцветный"]);
  hairdresser.doJob(trinity);
  expect(looks(trinity)).toEqual([29, 5, "бесцветный"]);
});

test("each job takes 1 from its own length, which stops at 0", () => {
  const visits = fc.array(fc.constantFrom(manicurist, barber, hairdresser));
  fc.assert(
    fc.property(fc.nat(6), fc.nat(6), visits, (hairLength, nailLength, workers) => {
      const client = person({ hairLength, nailLength });
      for (const worker of workers) worker.doJob(client, () => 0);
      const manicures = workers.filter((worker) => worker === manicurist).length;
      expect(looks(client)).toEqual([
        Math.max(0, hairLength - (workers.length - manicures)),
        Math.max(0, nailLength - manicures),
        manicures > 0 ? "красный" : "бесцветный",
      ]);
    }),
  );
});

test("nails of length 0 are painted, and each colour has a third of the chances", () => {
  const painted = [0, 0.333, 0.334, 0.666, 0.667, 0.999].map((chance) => {
    const client = person({ nailLength: 0 });
    manicurist.doJob(client, () => chance);
    return swatchOf(client.nailColor).name.en;
  });
  expect(painted).toEqual(["red", "red", "violet", "violet", "green", "green"]);
});

test("workers are people, and a barber is a hairdresser", () => {
  manicurist.doJob(hairdresser);
  expect([hairdresser.nailLength, barber.age(2023)]).toEqual([2, 36]);
  expect(barber).toBeInstanceOf(Hairdresser);
});

test("Cyrillic М and Ж are read as M and F", () => {
  expect(["М", "Ж", "ж", "m"].map((sex) => person({ sex }).sex)).toEqual(["M", "F", "F", "M"]);
});

test.each([
  ["name", ""],
  ["sex", "X"],
  ["yearOfBirth", 1964.5],
  ["hairLength", -1],
  ["nailLength", 0.5],
  ["nailColor", " "],
])("a senseless %s is refused by name", (field, value) => {
  expect(() => person({ [field]: value })).toThrow(new RegExp(`^${field} must be`));
});
