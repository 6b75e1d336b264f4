import { expect, test } from "vitest";
import { checking } from "./checking.ts";

const strictly = checking("python");

const BASE = "class Mob:\n    def hit(self):\n        return self.power\n";
const project = (files, source = "from base import Mob\nclass Zombie(Mob):\n    power = 3") => ({
  runtime: "python",
  entry: "main.py",
  source,
  files,
});
const CHECKS = "#!requires Mob: hit\n#!requires Zombie\n# check\nassert Zombie().hit() == 3";

test("#!requires and the class tree see all of a project's files", async () => {
  expect(await strictly(project({ "base.py": BASE }), CHECKS)).toMatchObject({
    status: "passed",
    classes: [
      { name: "Mob", file: "base.py" },
      { name: "Zombie", file: "main.py", inherits: [{ name: "hit", from: "Mob" }] },
    ],
  });
});

test.each([
  ["a crash", BASE.replace("power", "powr"), 3],
  ["a wrong answer", BASE.replace("power", "power + 1"), 2],
  ["a syntax error", BASE.replace("(self)", "(self"), 2],
  ["printing", `${BASE}print(1)`, 4],
])("%s in a module names that file", async (_name, base, line) => {
  const { first } = await strictly(project({ "base.py": base }), CHECKS);
  expect(first).toMatchObject({ status: "failed", file: "base.py", line });
  expect(first.message).toContain(`base.py, line ${line}`);
});

test("a module is run afresh for each block, and the next program cannot import it", async () => {
  const block = "# check\nseen.append(1)\nassert seen == [1]\n---\n";
  const program = project({ "base.py": "seen = []" }, "from base import seen");
  expect((await strictly(program, block + block)).status).toBe("passed");
  expect((await strictly("import base\nlen(base.seen)")).status).toBe("unchecked");
});

test("leniently, the checks see a module that only the main part imports", async () => {
  const files = { "mobs.py": `${BASE}class Zombie(Mob):\n    power = 3` };
  const program = project(files, "if __name__ == '__main__':\n    import mobs");
  expect((await strictly(program, CHECKS, { strict: false })).status).toBe("passed");
});

test("the limit on source is for all the files together", async () => {
  const program = project({ "base.py": BASE + "#".repeat(2000) });
  const { first } = await strictly(program, CHECKS, { limits: { sourceKb: 1 } });
  expect(first.message).toMatch(/too large/);
});

/** A notebook of these cells. */
function notebook(...texts) {
  let firstLine = 1;
  const cells = texts.map((text, at) => {
    const cell = { number: at + 1, firstLine };
    firstLine += text.split("\n").length;
    return cell;
  });
  return { runtime: "python", source: texts.join("\n"), cells };
}
const ZOMBIE = "class Zombie(Mob):\n    power = 3";

test("a notebook's cells stand or fall one by one, and run as in Jupyter", async () => {
  const late = "from __future__ import annotations";
  const awaiting = "import asyncio\nawait asyncio.sleep(1)\ndisplay('x')";
  const program = notebook("1 / 0", BASE, "Mob(1, ", late, ZOMBIE, awaiting);
  expect(await strictly(program, CHECKS, { strict: false })).toMatchObject({
    status: "passed",
    output: "'x'\n",
    notes: [expect.stringMatching(/^Cell 1, line 1/), expect.stringMatching(/^Cell 3, line 1/)],
  });
});

test("a class in a cell that does not parse is missing for that reason", async () => {
  const program = notebook(BASE, `${ZOMBIE}\nx = (`);
  const { first } = await strictly(program, CHECKS, { strict: false });
  expect(first).toMatchObject({
    cell: 2,
    line: 3,
    message: expect.stringMatching(/^Syntax error/),
  });
});
