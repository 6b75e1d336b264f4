import fc from "fast-check";
import { expect, test } from "vitest";
import { type SourceLanguage, statementsOf } from "./index.ts";

const read = (text: string, language: SourceLanguage) =>
  statementsOf(text, language).map(({ tokens }) => tokens.map(({ text }) => text).join(" "));

test("Python is read statement by statement, without comments or annotations", () => {
  const text = `def hit(hp: int, by: list[int] = []) -> int:  # once
    left: int = hp - 1; print(f"{left} # hp")
    if left > 0: return left
    else:
        return 0
`;
  expect(read(text, "python")).toEqual([
    "def hit ( hp , by = [ ] )",
    "left = hp - 1",
    'print ( f"{left} # hp" )',
    "if left > 0",
    "return left",
    "else",
    "return 0",
  ]);
});

test("TypeScript is read without its types", () => {
  const text = `interface Mob { hp: number }
type Wave = Mob[]
const seen: Set<Mob> = new Set<Mob>() /* none yet */
if (/[/*]/.test(name)) seen.add(mob)`;
  expect(read(text, "typescript")).toEqual([
    "const seen = new Set ( )",
    "if ( /[/*]/ . test ( name ) )",
    "seen . add ( mob )",
  ]);
});

test("a token has its kind and its line", () => {
  const [, statement] = statementsOf('"""two\r\nlines"""\r\nмоб.hp = (\r\n  20, "x")', "python");
  expect(statement?.tokens.filter(({ kind }) => kind !== "symbol")).toMatchObject([
    { kind: "name", text: "моб", line: 3 },
    { kind: "property", text: "hp", line: 3 },
    { kind: "number", text: "20", line: 4 },
    { kind: "string", text: '"x"', line: 4 },
  ]);
});

test("what follows a syntax error is still read", () => {
  expect(read("class Zombie(Mob)\n    pass\n\nhp = hp + 1\n", "python")).toContain("hp = hp + 1");
});

test.each(["python", "typescript"] as const)("any text is read as %s, however deep", (language) => {
  const piece = fc.constantFrom(..."()[]{}:'\"`#/\\\n\t .=", "if ", "class ", "x", "1");
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 60 }), (text) =>
      statementsOf(text, language).every(({ tokens }) => tokens.length > 0),
    ),
  );
  expect(read(`x = 1${" + 1".repeat(10_000)}`, language).join("")).toMatch(/^x = 1 \+ 1/);
  expect(read(`x = ${"(".repeat(5000)}`, language).join("")).toMatch(/^x = \(/);
});
