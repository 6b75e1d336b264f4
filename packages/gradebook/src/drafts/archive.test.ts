import { expect, test } from "vitest";
import { programOf, readArchive, toContent, writeArchive } from "./index.ts";

const savedAt = "2026-01-02T18:30:00.000Z";
const FORMAT_1 = `{
  "app": "oop-lab",
  "format": 1,
  "drafts": {
    "mobs/python": {
      "source": "class Mob: ...",
      "savedAt": "2026-01-02T18:30:00.000Z",
      "earlier": [{ "source": "# a first try", "savedAt": "2026-01-01T18:00:00.000Z" }],
      "best": 0.7
    }
  }
}`;
const withFile = (path) =>
  writeArchive(
    new Map([["pie/python", { source: "", files: { [path]: "" }, savedAt, earlier: [], best: 0 }]]),
  );

test("a file of format 1 is written again as format 2, and loses nothing", () => {
  const drafts = readArchive(FORMAT_1);
  expect(JSON.parse(writeArchive(drafts))).toEqual({ ...JSON.parse(FORMAT_1), format: 2 });
  expect(programOf(drafts.get("mobs/python"), "python")).toEqual({
    runtime: "python",
    source: "class Mob: ...",
  });
});

test("several files, bytes among them, come back as the program that they were", () => {
  const picture = Uint8Array.of(0x89, 0x50, 0, 255);
  const files = { "игра/hero.py": "class Hero: ...", "hero.png": toContent(picture) };
  const earlier = [{ source: "pass", savedAt, passed: true }];
  const draft = { source: "import игра.hero", entry: "main.py", files, savedAt, earlier, best: 1 };
  const read = readArchive(writeArchive(new Map([["pacman/python", draft]]))).get("pacman/python");
  expect(read).toEqual(draft);
  expect(programOf(read, "python")).toEqual({
    runtime: "python",
    source: "import игра.hero",
    entry: "main.py",
    files: { "игра/hero.py": "class Hero: ...", "hero.png": picture },
  });
});

test.each([
  ["cut short", FORMAT_1.slice(0, 40)],
  ["a newer OOP Lab", FORMAT_1.replace('"format": 1', '"format": 3')],
  ["damaged at drafts.mobs/python.source", FORMAT_1.replace('"source"', '"sauce"')],
  ["damaged at drafts.pie/python.files", withFile("../up.py")],
  ["damaged at drafts.pie/python.files", withFile("/root.py")],
])("a bad file is refused whole: %s", (why, text) => {
  expect(() => readArchive(text)).toThrow(why);
});
