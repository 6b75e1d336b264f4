import { truncateSync } from "node:fs";
import { join } from "node:path";
import { files as bouquetLesson } from "@lab/bouquet/lesson";
import { lab, refusal, scratch } from "@lab/cli-kit/testing/lab.ts";
import { files as pieLesson } from "@lab/pie/lesson";
import { files as snowmanLesson } from "@lab/snowman/lesson";
import { MAX_FILE_BYTES } from "@lab/text";
import { describe, expect, test } from "vitest";

const snowman = (path, options) => lab(["run", "snowman", path, "--json"], options);

test("a missing file and a folder are named, with the cause", () => {
  expect(snowman("no.txt")).toMatchObject(refusal("no.txt: no such file or folder\n"));
  expect(snowman(".")).toMatchObject(refusal(".: this is a folder, not a file\n"));
});

test("an empty file has an answer, and a warning", () => {
  const { status, stderr } = snowman("in.txt", { files: { "in.txt": "\n" } });
  expect([status, stderr]).toEqual([0, "in.txt: warning: the file is empty\n"]);
});

test("a binary file is refused", () => {
  const files = { "a.zip": Buffer.from("PK\x03\x04\x00\x00\x08\x01 and so on, at length") };
  expect(snowman("a.zip", { files }).stderr).toMatch(/^a\.zip: this is not a text file/);
});

test("- is standard input, which errors call stdin", () => {
  expect(snowman("-", { input: "катать\nположить" }).json().count).toBe(1);
  expect(snowman("-", { input: "\nлепить" }).stderr).toMatch(/^stdin:2: found "лепить"/);
});

test("standard input can be named only once", () => {
  const twice = lab(["run", "pie", "-", "-"], { input: pieLesson["samples/recipe.txt"] });
  expect(twice).toMatchObject(refusal("standard input (-) can be named only once\n"));
});

test("one byte over 64 MB is refused, in a file or a pipe, and 64 MB is read", () => {
  const dir = scratch({ "big.txt": "" });
  truncateSync(join(dir, "big.txt"), MAX_FILE_BYTES + 1);
  const reason = "the file is over the limit of 64 MB\n";
  expect(snowman("big.txt", { dir })).toMatchObject(refusal(`big.txt: ${reason}`));
  const input = Buffer.alloc(MAX_FILE_BYTES + 1, " ");
  expect(snowman("-", { input })).toMatchObject(refusal(`stdin: ${reason}`));
  expect(snowman("-", { input: input.subarray(1) }).json().count).toBe(0);
});

const BYTES = Uint8Array.from({ length: 256 }, (_, byte) => byte);
const WINDOWS_1251 = new TextDecoder("windows-1251").decode(BYTES);

const FORMS = {
  "UTF-8 with a BOM and CRLF": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  "UTF-16 LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16 BE with no BOM": (text) => Buffer.from(text, "utf16le").swap16(),
  "Windows-1251 with CR": (text) =>
    Buffer.from([...text.replaceAll("\n", "\r")].map((letter) => WINDOWS_1251.indexOf(letter))),
  "decomposed letters, tabs, odd spaces and blank lines": (text) =>
    text
      .normalize("NFD")
      .replaceAll("    ", "\t")
      .replaceAll(" ", "\u00a0")
      .replaceAll("\n", " \n\n"),
  "capitals, е for ё, long dashes and decimal commas": (text) =>
    text
      .toUpperCase()
      .replaceAll("Ё", "Е")
      .replaceAll("-", "—")
      .replace(/\.(?=\d)/g, ","),
};

describe.each([
  ["pie", pieLesson, ["recipe.txt", "shops.txt"]],
  ["snowman", snowmanLesson, ["snowman.txt"]],
  ["bouquet", bouquetLesson, ["flowers.txt"]],
])("the samples of %s", (id, lesson, names) => {
  test.each(Object.entries(FORMS))("give the same answer saved with %s", (_form, save) => {
    const files = Object.fromEntries(names.map((name) => [name, save(lesson[`samples/${name}`])]));
    const { status, stdout } = lab(["run", id, ...names, "--json"], { files });
    const clean = lab(["run", id, "--json"]).stdout.toLowerCase();
    expect([status, stdout.toLowerCase()]).toEqual([0, clean]);
  });
});
