import { lab, refusal } from "@lab/cli-kit/testing/lab.ts";
import { expectUsage } from "@lab/cli-kit/testing/usage.ts";
import { expect, test } from "vitest";

test("with no arguments, the statement's visit is shown", () => {
  expect(lab(["run", "salon"]).stdout).toMatch(/Barber +9 cm +1 mm .* (red|violet|green)/);
});

test("the same seed gives the same colours", () => {
  const visit = (seed) =>
    lab(["run", "salon", ...Array(12).fill("manicurist"), "--seed", seed]).stdout;
  expect(visit("1")).toBe(visit("1"));
  expect(visit("1")).not.toBe(visit("2"));
});

test("a hairdresser leaves the nails alone", () => {
  const args = ["Парикмахер", "--sex", "f", "--hair", "30", "--nails", "5", "--json"];
  expect(lab(["run", "salon", ...args]).json()).toEqual({
    hairLength: 29,
    nailLength: 5,
    nailColor: "бесцветный",
  });
});

test.each([
  [["barber", "--sex", "Ж"], /^ValueError: a barber serves only men\n$/],
  [["barber", "--sex", "F", "--lang", "ru"], /^ValueError: барбер стрижёт только мужчин\n$/],
  [["barbr"], /Did you mean barber/],
  [["barber", "--hair", "-1"], /^--hair: found "-1"/],
  [["barber", "--sex", "X"], /^sex must be/],
])("%j is refused with its reason", (args, reason) => {
  expect(lab(["run", "salon", ...args])).toMatchObject(refusal(reason));
});

test("it takes what its snapshot says", () => expectUsage(["run", "salon"]));
