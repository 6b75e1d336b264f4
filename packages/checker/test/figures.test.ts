import { describe, expect, test } from "vitest";
import { parseChecks } from "../src/index.ts";
import { warm as checker } from "./checking.ts";

/** The program prints its input, so each case is `[what is printed, the right answer]`. */
const RUNTIMES = {
  python: {
    source: 'print(open("out.txt").read())',
    checks: (cases) => `#!program
# check
height = lab.figure("Высота", "The height", centimetres=True, words=["height"])
width = lab.figure("Ширина", "The width", words=["width"])
for text, value in ${JSON.stringify(cases)}:
    height.expect(lab.run({"out.txt": text}), value, "Because.", [32])
height.settle()`,
    listing: (text) =>
      `#!program\n# check\nlab.note(" ".join(f"{n:g}" for n in lab.figures("${text}")))`,
  },
  typescript: {
    source: "function solve(text) { return text; }",
    checks: (cases) => `// check
const height = lab.figure("Высота", "The height", { centimetres: true, words: ["height"] });
const width = lab.figure("Ширина", "The width", { words: ["width"] });
for (const [text, value] of ${JSON.stringify(cases)}) {
  height.expect(lab.run({ files: { "out.txt": text } }), value, "Because.", [32]);
}
height.settle();`,
    listing: (text) => `// check\nlab.note(lab.figures("${text}").join(" "));`,
  },
};

describe.each(Object.entries(RUNTIMES))("in %s", (runtime, { source, checks, listing }) => {
  const report = (text) =>
    checker.check(
      { runtime, source },
      { blocks: parseChecks(text, runtime, "checks"), strict: false },
    );
  const result = async (...cases) => (await report(checks(cases))).checks[0];

  test("a figure is found in the program's own words and units", async () => {
    expect((await result(["2,68 м", 268], ["0,44 м", 44])).status).toBe("passed");
  });

  test("a missing figure is shown with its reason, and the smallest run that lacks it", async () => {
    const { message } = await result(["long 1", 268], ["44", 44], ["two 2", 60]);
    expect(message).toMatch(/^The height: the right answer is 60, and it is not in the output/);
    expect(message).toMatch(/Because\..*out\.txt: two 2.*Output: two 2/s);
  });

  test.each([
    ["1 44", "60 1", "not where the answer stands"],
    ["width 44, height 32", "width 60, height 32", 'the output says "width 44, height 32"'],
    ["32 44", "32 60", "not in the statement's order"],
  ])("settling refuses %s and then %s", async (one, other, text) => {
    expect(await result([one, 44], [other, 60])).toMatchObject({
      status: "failed",
      message: expect.stringContaining(text),
    });
  });

  test("figures lists each way to read the numbers, in order", async () => {
    expect((await report(listing("№3: 1 145 и 2,5"))).notes).toEqual(["3 1 1145 145 2 2.5 5"]);
  });
});
