import { expect, test } from "vitest";
import { findPrograms, readProject } from "../index.ts";

const bytes = (files) =>
  new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]));
const shapes = (files) =>
  findPrograms(bytes(files)).map(({ entry, files = {} }) => [entry, ...Object.keys(files).sort()]);
const A = "class A: pass\n";

test.each([
  ["a module", { "base.py": A, "mobs.py": "from base import A" }, [["mobs.py", "base.py"]]],
  [
    "a main file that its author chose, and that another imports",
    { "z/s.py": A, "z/main.py": "import s", "z/oop-lab.json": '{"main": "s.py"}', "b.py": A },
    [["z/s.py"], ["b.py"]],
  ],
  [
    "a choice of a main file that is not there",
    { "s.py": A, "main.py": "import s", "oop-lab.json": '{"main": "gone.py"}' },
    [["main.py", "s.py"]],
  ],
  [
    "every way to write an import",
    {
      "m.py": "import os, a as x, b\nif 1: import c\nfrom p import (d, # )\n  e)\nimport \\\n f",
      ...Object.fromEntries(["a", "b", "c", "p/d", "p/e", "f"].map((name) => [`${name}.py`, A])),
    },
    [["m.py", "a.py", "b.py", "c.py", "f.py", "p/d.py", "p/e.py"]],
  ],
  [
    "a package with relative imports",
    {
      "main.py": "import game.mobs.zombie",
      "game/__init__.py": "",
      "game/base.py": A,
      "game/mobs/zombie.py": "from ..base import A\nfrom . import армия",
      "game/mobs/армия.py": A,
    },
    [["main.py", "game/__init__.py", "game/base.py", "game/mobs/zombie.py", "game/mobs/армия.py"]],
  ],
  [
    "a term's repository, where the nearest module wins",
    {
      "lab8/base.py": A,
      "lab9/base.py": A,
      "lab9/a.py": "import base, common.io",
      "common/io.py": A,
      ".venv/lib/x.py": A,
      "setup.py": "setup()",
    },
    [["lab8/base.py"], ["lab9/a.py", "common/io.py", "lab9/base.py"]],
  ],
  [
    "a folder put on sys.path",
    { "app/a.py": "sys.path.append('../lib')\nimport base", "lib/base.py": A },
    [["app/a.py", "lib/base.py"]],
  ],
  [
    "an import in a comment or a docstring",
    { "a.py": '# import b\n"""\nimport b\n"""', "b.py": A },
    [["a.py"], ["b.py"]],
  ],
  ["a circle", { "a.py": "import main", "main.py": "import a" }, [["main.py", "a.py"]]],
  [
    "tests, which make no helper of the solution",
    {
      "mobs.py": A,
      "__init__.py": "# a package",
      "tests/test_mobs.py": "from mobs import A\nclass Dummy(A): pass\ndef test_it(): pass",
      "try.py": "import unittest, mobs\nclass MobTest(unittest.TestCase): pass",
    },
    [["mobs.py"]],
  ],
  ["a solution called test.py", { "test.py": `import unittest\n${A}` }, [["test.py"]]],
  [
    "TypeScript",
    {
      "src/main.ts": 'import { A } from "./a.js";\nexport * from "../lib";\n// import "./old"',
      "src/a.ts": 'const b = require("./b");',
      "src/b.ts": "",
      "lib/index.ts": "",
      "src/main.test.ts": 'import "./main"; import { test } from "vitest";',
      "vite.config.ts": "",
    },
    [["src/main.ts", "lib/index.ts", "src/a.ts", "src/b.ts"]],
  ],
  [
    "data beside the program, and in a folder that it names",
    {
      "w/a.py": "open(f'img/{n}')",
      "w/in.txt": "",
      "w/img/1.png": "",
      "w/x/2.png": "",
      "z.txt": "",
    },
    [["w/a.py", "w/img/1.png", "w/in.txt"]],
  ],
  ["data that a program cannot use", { "a.py": A, "report.pdf": "" }, [["a.py"]]],
])("%s", (_name, files, expected) => {
  expect(shapes(files)).toEqual(expected);
});

test("a module is text, data is bytes, and data past the limit is left behind", () => {
  const files = bytes({ "a.py": "import b\nopen(x)", "b.py": A, "in.txt": "1" });
  files.set("film.avi", Buffer.alloc(17 * 2 ** 20));
  expect(readProject("a.py", files).files).toEqual({ "b.py": A, "in.txt": Buffer.from("1") });
});

test("a module that cannot be read is named", () => {
  const program = readProject("a.py", bytes({ "a.py": "import b", "b.py": "PK\x03\x04\0\0\xff" }));
  expect(program.unreadable.en).toMatch(/^b\.py: .*not a text file/);
});

test("too many modules are our limit, not the learner's fault", () => {
  const chain = Array.from({ length: 300 }, (_, n) => [`m${n}.py`, `import m${n + 1}`]);
  expect(readProject("m0.py", bytes(Object.fromEntries(chain))).unsupported.en).toMatch(/200/);
});
