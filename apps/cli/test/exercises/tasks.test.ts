import { readFileSync } from "node:fs";
import { lab } from "@lab/cli-kit/testing/lab.ts";
import { expect, test } from "vitest";

const starter = (id) =>
  readFileSync(new URL(`../../../../packages/${id}/lesson/starter.ts`, import.meta.url), "utf8");

test("a file that is named for one of its two exercises gets that report, and a note of the other", () => {
  const files = { "mobs.ts": starter("rational") + starter("mobs") };
  const { exercise, others, notes } = lab(["check", "mobs.ts", "--json"], { files }).json();
  expect([exercise, others]).toEqual(["mobs", undefined]);
  expect(notes).toContainEqual(expect.stringContaining("--exercise rational"));
});
