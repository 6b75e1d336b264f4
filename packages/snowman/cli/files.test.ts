import { truncateSync } from "node:fs";
import { join } from "node:path";
import { lab, refusal, scratch } from "@lab/cli-kit/testing/lab.ts";
import { MAX_FILE_BYTES } from "@lab/text";
import { expect, test } from "vitest";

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

test("one byte over 64 MB is refused, in a file or a pipe, and 64 MB is read", () => {
  const dir = scratch({ "big.txt": "" });
  truncateSync(join(dir, "big.txt"), MAX_FILE_BYTES + 1);
  const reason = "the file is over the limit of 64 MB\n";
  expect(snowman("big.txt", { dir })).toMatchObject(refusal(`big.txt: ${reason}`));
  const input = Buffer.alloc(MAX_FILE_BYTES + 1, " ");
  expect(snowman("-", { input })).toMatchObject(refusal(`stdin: ${reason}`));
  expect(snowman("-", { input: input.subarray(1) }).json().count).toBe(0);
});
