import { expect, test } from "vitest";
import { readArchive, writeArchive } from "./index.ts";

const [savedAt, before] = ["2026-01-02T18:30:00.000Z", "2026-01-01T18:00:00.000Z"];
const PICTURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);

const FORMAT_1 = `{
  "app": "oop-lab",
  "format": 1,
  "drafts": {
    "mobs/python": {
      "source": "class Mob: ...",
      "savedAt": "${savedAt}",
      "earlier": [{ "source": "# a first try", "savedAt": "${before}" }],
      "best": 0.7
    }
  }
}`;
const FORMAT_2 = `{
  "app": "oop-lab",
  "format": 2,
  "drafts": {
    "mobs/python": {
      "source": "from mob import Mob",
      "entry": "main.py",
      "files": { "mob.py": "class Mob: ...", "face.png": { "base64": "iVBORw0KGgo=" } },
      "savedAt": "${savedAt}",
      "earlier": [{ "source": "# right", "savedAt": "${before}", "passed": true }],
      "best": 1
    }
  }
}`;

const withFile = (path) =>
  writeArchive(
    new Map([["pie/python", { source: "", files: { [path]: "" }, savedAt, earlier: [], best: 0 }]]),
  );

test.each([
  {
    format: 1,
    text: FORMAT_1,
    draft: {
      source: "class Mob: ...",
      savedAt,
      earlier: [{ source: "# a first try", savedAt: before, reason: "unknown" }],
      best: 0.7,
    },
  },
  {
    format: 2,
    text: FORMAT_2,
    draft: {
      source: "from mob import Mob",
      entry: "main.py",
      files: { "mob.py": "class Mob: ...", "face.png": PICTURE },
      savedAt,
      earlier: [{ source: "# right", savedAt: before, reason: "pass" }],
      best: 1,
    },
  },
])(
  "a file of format $format opens whole, and is the same once written again",
  ({ text, draft }) => {
    const drafts = new Map([["mobs/python", draft]]);
    expect(readArchive(text)).toEqual(drafts);
    expect(readArchive(writeArchive(readArchive(text)))).toEqual(drafts);
  },
);

test("a file that many versions have is written once", () => {
  const version = (source) => ({ source, files: { "игра/hero.png": PICTURE.slice() }, savedAt });
  const earlier = ["a", "b"].map((source) => ({ ...version(source), reason: "reset" }));
  const drafts = new Map([["pacman/python", { ...version("c"), earlier, best: 0 }]]);
  expect(JSON.parse(writeArchive(drafts)).contents).toEqual([{ base64: "iVBORw0KGgo=" }]);
  expect(readArchive(writeArchive(drafts))).toEqual(drafts);
});

test.each([
  ["cut short", FORMAT_1.slice(0, 40)],
  ["a newer OOP Lab", FORMAT_1.replace('"format": 1', '"format": 4')],
  ["damaged at drafts.mobs/python.source", FORMAT_1.replace('"source"', '"sauce"')],
  ["damaged at drafts.pie/python.files", withFile("../up.py")],
  ["damaged at drafts.pie/python.files", withFile("/root.py")],
  ["damaged at drafts.pie/python.files.a.py", withFile("a.py").replace('"a.py": 0', '"a.py": 1')],
])("a bad file is refused whole: %s", (why, text) => {
  expect(() => readArchive(text)).toThrow(why);
});
