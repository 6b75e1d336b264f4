// The table by which a check in Python speaks of a program in TypeScript, row by row.
import { describe, expect, test } from "vitest";
import { parseChecks } from "../src/index.ts";
import { warm } from "./checking.ts";

async function check(source, code, { starter = source, pythonStarter = "", heading = "" } = {}) {
  const blocks = parseChecks(`${heading}#!points 2\n# check\n${code}`, "python", "checks.py");
  const suite = { blocks, strict: false, starter, pythonStarter };
  const { score, checks } = await warm.check({ runtime: "typescript", source }, suite);
  return { score, message: checks[0].message, penalty: checks[1]?.message };
}
const PASSED = { score: 2, message: "", penalty: undefined };

describe("operators are methods", () => {
  const MONEY = `class Money {
  constructor(readonly wholeSum: number) {}
  add(other: Money) { return new Money(this.wholeSum + other.wholeSum); }
  subtract(other: Money) { return new Money(this.wholeSum - other.wholeSum); }
  multiply(times: number) { return new Money(this.wholeSum * times); }
  divide(parts: number) { return new Money(this.wholeSum / parts); }
  equals(other: Money) { return this.wholeSum === other.wholeSum; }
  compareTo(other: Money) { return this.wholeSum - other.wholeSum; }
  toString() { return this.wholeSum + " rub"; }
  toNumber() { return this.wholeSum; }
  isFree() { return this.wholeSum === 0; }
}
class Coin {}`;

  test.each([
    "assert Money(0).is_free() is True and Money(3).whole_sum == 3",
    "assert (Money(6) + Money(2)).whole_sum == 8",
    "assert (Money(6) - Money(2)).whole_sum == 4",
    "assert (Money(6) * 2).whole_sum == 12",
    "assert (Money(6) / 4).whole_sum == 1.5",
    "money = Money(6)\nmoney += Money(1)\nassert money.whole_sum == 7",
    "assert (Money(1) == Money(1), Money(1) == Money(2)) == (True, False)",
    "assert (Money(1) != Money(1), Money(1) != Money(2)) == (False, True)",
    "assert [Money(n) > Money(2) for n in (1.5, 2, 3)] == [False, False, True]",
    "assert [Money(n) >= Money(2) for n in (1.5, 2, 3)] == [False, True, True]",
    "assert [Money(n) < Money(2) for n in (1.5, 2, 3)] == [True, False, False]",
    "assert [Money(n) <= Money(2) for n in (1.5, 2, 3)] == [True, True, False]",
    'assert str(Money(6)) == "6 rub"',
    "assert float(Money(6)) == 6.0",
    "coin = Coin()\nassert coin == coin and coin != Coin()",
    "lab.raises(TypeError, lambda: Coin() + Coin())",
  ])("%s", async (code) => {
    expect(await check(MONEY, code)).toEqual(PASSED);
  });

  test("one of another name costs a point", async () => {
    const source = MONEY.replace("subtract", "sub");
    const code = "assert (Money(6) - Money(2)).whole_sum == 4";
    expect(await check(source, code, { starter: MONEY })).toMatchObject({
      score: 1,
      penalty: expect.stringContaining("found sub, expected subtract"),
    });
  });
});

describe("keywords are options or places, as the starter has them", () => {
  const pet = (parameters, body) => `class Pet { constructor(${parameters}) { ${body} } }`;
  const KEPT = "this.name = name; this.tailLength = tailLength;";
  const OPTIONS = pet("{ name, tailLength }: { name: string; tailLength: number }", KEPT);
  const PLACES = pet("name: string, tailLength: number", KEPT);
  const code = `for pet in Pet(tail_length=3, name="Rex"), Pet("Rex", tail_length=3), Pet("Rex", 3):
    assert (pet.name, pet.tail_length) == ("Rex", 3)`;

  test.each([
    ["options", OPTIONS, OPTIONS],
    ["places", PLACES, PLACES],
    ["options of no type", pet("details", "Object.assign(this, details);"), OPTIONS],
    ["places of other names", PLACES.replaceAll("tailLength", "hvost"), PLACES],
    ["fields of other names", OPTIONS.replace("this.tailLength", "this.hvost"), OPTIONS],
  ])("%s", async (_name, source, starter) => {
    expect(await check(source, code, { starter })).toEqual(PASSED);
  });

  test.each([
    [PLACES, "found name, tailLength, expected { name, tailLength }"],
    [OPTIONS.replaceAll("tailLength", "hvost"), "found hvost, expected tailLength"],
    [OPTIONS.replace("Pet", "Animal"), "found Animal, expected Pet"],
  ])("another way costs a point: %s", async (source, said) => {
    expect(await check(source, code, { starter: OPTIONS })).toEqual({
      score: 1,
      message: "",
      penalty: expect.stringContaining(said),
    });
  });

  test("an object that a method takes apart is not taken for options", async () => {
    const dot = (method) => `class Dot { constructor(readonly x, readonly y) {} ${method} }`;
    const source = dot("sum({ x, y }: Dot) { return x + y; }");
    const starter = dot("sum(other: Dot) {}");
    const sums = "assert Dot(0, 0).sum(Dot(1, 2)) == Dot(0, 0).sum(other=Dot(1, 2)) == 3";
    expect(await check(source, sums, { starter })).toEqual(PASSED);
  });
});

describe("values", () => {
  const VALUES = `class SoldOut extends Error {}
class ValueError extends Error {}
function same(value) { return value; }
function nothing() {}
function pair() { return [1, 2]; }
function rowOf() { return [1, 2]; }
function half(n) { return n / 2; }
function fail(kind) { throw kind === "text" ? kind : new { SoldOut, ValueError, TypeError }[kind]("no"); }`;
  const pythonStarter = "def pair() -> tuple[int, int]: ...\ndef row_of() -> list[int]: ...";

  test.each([
    "assert row_of() == [1, 2] and same((1, 2)) == [1, 2]",
    "assert pair() == (1, 2)",
    "assert same(None) is None and nothing() is None",
    "assert (type(half(4)), type(half(3))) == (int, float)",
    'lab.raises(ValueError, lambda: fail("ValueError"))',
    'lab.raises(TypeError, lambda: fail("TypeError"))',
    'lab.raises(SoldOut, lambda: fail("SoldOut"))',
    'lab.raises(Exception, lambda: fail("text"))',
  ])("%s", async (code) => {
    expect(await check(VALUES, code, { pythonStarter })).toEqual(PASSED);
  });

  test("an error of another class is not the one awaited", async () => {
    const { score } = await check(VALUES, 'lab.raises(ValueError, lambda: fail("SoldOut"))');
    expect(score).toBe(0);
  });
});

test("a whole run is a call of solve", async () => {
  const source = "export function solve(a: string, b: string) { return b + a; }";
  const code = 'assert lab.run({"a.txt": "1", "b.txt": "2"}).output.strip() == "21"';
  expect(await check(source, code, { heading: "#!program\n" })).toEqual(PASSED);
});
