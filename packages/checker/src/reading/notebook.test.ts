import fc from "fast-check";
import { expect, test } from "vitest";
import { damaged } from "../../test/damage.ts";
import { readProgram } from "../index.ts";

const notebook = (...sources) =>
  JSON.stringify({ cells: sources.map((source) => ({ cell_type: "code", source })), nbformat: 4 });
const read = (text, name = "a.ipynb") => readProgram(name, Buffer.from(text));

test.each([
  ["%time x\n!ls\nfiles = !ls\nlen?\ny = 1", "\n\n\n\ny = 1\n"],
  ["if x:\n    !ls 'a\ny = 1", "if x:\n    pass\ny = 1\n"],
  ["%%bash\nls", "\n"],
  ["%%time\nx = 1", "\nx = 1\n"],
])("magics and shell lines are skipped, and lines stay put: %j", (cell, source) => {
  expect(read(notebook(cell)).source).toBe(source);
});

test.each([
  "x = (5\n  % 2\n  != 0)",
  'x = """\n%d\n!\n"""',
  "x = 5 \\\n  % 2",
  "x = 'a' # (\ny = 1",
])("Python that only looks like a magic is kept: %j", (cell) =>
  expect(read(notebook(cell)).source).toBe(`${cell}\n`),
);

test("a notebook that is not one says why", () => {
  expect(read("{").unreadable.en).toMatch(/not JSON/);
  expect(read('{"worksheets": []}').unreadable.en).toMatch(/no list of cells/);
});

test("with no name to go by, the text tells the language", () => {
  const runtimes = ["class A:\n  x = {}", "export class A {}"].map(
    (text) => read(text, "-").runtime,
  );
  expect(runtimes).toEqual(["python", "typescript"]);
  expect(read(notebook("x = 1"), "-").source).toBe("x = 1\n");
});

test("a damaged notebook gives a program or a clear reason", () => {
  const whole = notebook(["class A:\n", "    x = '''(\n'''\n"], "%time f(1)\n!ls");
  fc.assert(
    fc.property(damaged(whole), (text) => {
      const { cells, unreadable } = read(text);
      return Array.isArray(cells) || /notebook|file/.test(unreadable.en);
    }),
    { numRuns: 500 },
  );
});
