import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { ENV, LAB, lab } from "@lab/cli-kit/testing/lab.ts";
import { expect, test } from "vitest";

test("the list starts with mobs", () => {
  expect(lab(["list", "--json"]).json()[0]).toMatchObject({ id: "mobs", title: "The night wave" });
});

test("the language comes from --lang, then from the locale", () => {
  const russian = { env: { LC_ALL: "ru_RU.UTF-8" } };
  expect(lab(["list"], russian).stdout).toContain("Ночная волна");
  expect(lab(["list", "--lang", "en"], russian).stdout).toContain("The night wave");
  expect(lab(["--lang=ru", "list", "--help"]).stdout).toContain("Параметры:");
});

test("a mistyped name exits 2 with a suggestion", () => {
  const { status, stderr } = lab(["run", "mosb", "--lang", "ru"]);
  expect([status, stderr]).toEqual([
    2,
    "ошибка: неизвестная команда 'mosb'\n(Может быть, mobs?)\n",
  ]);
});

test("--version prints a version", () => {
  expect(lab(["--version"]).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test("NO_COLOR turns colour off", () => {
  expect(lab(["list"], { env: { FORCE_COLOR: "1", NO_COLOR: "" } }).stdout).toContain("\x1b[");
  expect(lab(["list"], { env: { FORCE_COLOR: "1" } }).stdout).not.toContain("\x1b[");
});

test("a closed pipe ends it quietly", async () => {
  const child = spawn(process.execPath, [LAB, "list"], { env: ENV });
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect([status, stderr]).toEqual([0, ""]);
});
