import fc from "fast-check";
import { expect, test } from "vitest";
import { build, parseSteps, Snowball, Snowman } from "./index.ts";

const ball = (rolls) => `${"катать\n".repeat(rolls)}положить\n`;
const built = (text, warn) => build(parseSteps(text), warn);
const radii = (text) => built(text).snowmen.map(({ balls }) => balls.map(({ radius }) => radius));

test.each([
  ["one ball of 12 cm", ball(2), [[12]]],
  ["a ball of 10 cm on one of 12", ball(2) + ball(1), [[12, 10]]],
  ["two snowmen, of 10 and 12 cm", ball(1) + ball(2), [[10], [12]]],
])("the statement's example makes %s", (_name, text, snowmen) => {
  expect(radii(`# пример\n${text}`)).toEqual(snowmen);
});

test("an equal ball starts a new snowman, and work never returns to an earlier one", () => {
  expect(radii(ball(9) + ball(3) + ball(3) + ball(4))).toEqual([[26, 14], [14], [16]]);
});

test("each figure may come from a different snowman", () => {
  const text = [3, 2, 1, 10, 9, 12].map(ball).join("");
  expect(built(text).summary).toEqual({ count: 3, tallest: 108, widest: 64, mostBalls: 3 });
});

test.each(["", "0", "катать"])("%j makes no snowmen", (text) => {
  expect(built(text).summary).toEqual({ count: 0, tallest: 0, widest: 0, mostBalls: 0 });
});

test("placing nothing, and a ball never placed, change nothing and are warned of", () => {
  const warnings = [];
  const text = `положить\n${ball(1)}положить\nкатать`;
  const { summary } = built(text, ({ line, problem }) => warnings.push(`${line} ${problem.en}`));
  expect(summary).toEqual({ count: 1, tallest: 20, widest: 20, mostBalls: 1 });
  expect(warnings.join("\n")).toMatch(/^1 there is no ball.*\n4 there is no ball.*\n5 the last/);
});

test("the first few steps show the work part-way", () => {
  const { ball: rolling, snowmen } = build([...parseSteps(ball(1) + ball(3))].slice(0, 4));
  expect([rolling.radius, snowmen.length]).toEqual([12, 1]);
});

test("the count leaves out comments and blank lines, and may group its thousands", () => {
  expect(radii("# ком\n2 # всего\n\n\tКАТАТЬ # раз\r\n- Положить ")).toEqual([[10]]);
  expect(radii(`1\u00a0000\n${ball(999)}`)).toEqual([[2006]]);
});

test.each([
  [`17\n${ball(2)}`, /^line 1: .* 17, but the file has 3$/],
  [`\n1\n${ball(2)}`, /^line 2: .* 1, but the file has 3$/],
  ["катать\nбросить", /^line 2: found "бросить", expected "катать"/],
  ["катать\n1", /^line 2: found "1"/],
  ["1\n1\nкатать", /^line 2: found "1"/],
  ["-1", /^line 1: found "-1", expected a whole number/],
  ["2,5", /^line 1: found "2,5"/],
])("%j is refused on its line", (text, message) => {
  expect(() => built(text)).toThrow(message);
});

test.each([
  ["radius", () => new Snowball(0)],
  ["balls", () => new Snowman([])],
  ["balls", () => new Snowman([new Snowball(), new Snowball()])],
])("a senseless %s is refused by name", (field, act) => {
  expect(act).toThrow(new RegExp(`^${field}\\b`));
});

test("snowmen are the longest strictly shrinking runs of the balls, in order", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 6 }), { maxLength: 30 }), (rolls) => {
      const snowmen = radii(rolls.map(ball).join(""));
      expect(snowmen.flat()).toEqual(rolls.map((count) => 8 + 2 * count));
      for (const [at, run] of snowmen.entries()) {
        expect(run).toEqual([...new Set(run)].sort((a, b) => b - a));
        expect(run[0]).toBeGreaterThanOrEqual(snowmen[at - 1]?.at(-1) ?? 0);
      }
    }),
  );
});
