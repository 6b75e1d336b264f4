import { readFile } from "node:fs/promises";
import { barriers } from "@lab/web-kit/testing/accessibility.ts";
import { downloaded } from "@lab/web-kit/testing/files.ts";
import { PHONE, site } from "@lab/web-kit/testing/site.ts";
import { strFromU8, unzipSync, zipSync } from "fflate";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button } from "./harness/desk.ts";
import { choose } from "./harness/grading.ts";

const visit = site();

const zipped = (files: Record<string, string>) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])),
  );
const lamp = (body: string) => `class Lamp { twice(n: number) { return ${body}; } }\n`;
const draft = { source: lamp("n * n"), savedAt: "2025-01-01T00:00:00Z", earlier: [], best: 0 };

const LESSON = zipped({
  "lamp/lesson.yaml": "format: 1\nid: lamp\ntitle: Lamp\ndeclares: [Lamp]\n",
  "lamp/statement.en.md": "# Lamp\n\nDouble a number.\n",
  "lamp/starter.ts": "class Lamp {}\n",
  "lamp/checks.ts":
    "// check\nassertEqual(new Lamp().twice(2), 4);\n---\n//!hidden\n//!name Large\n// check\nassertEqual(new Lamp().twice(31337), 62674);\n",
});
const CLASS = {
  "Ann.ts": lamp("n + n"),
  "Bob.json": JSON.stringify({ app: "oop-lab", format: 1, drafts: { "lamp/typescript": draft } }),
  "Eve/<b>.pdf": "%PDF Eve",
  "Max/essay.docx": "",
};

const marks = (page: Page) => expect.poll(() => page.locator(".line .score").allTextContents());

test("a class is graded on a teacher's lesson, and reviewed by keyboard; the marks outlive the tab", async () => {
  const page = await visit("/grade", PHONE);
  await choose(page, { "hw.zip": zipped(CLASS), "lamp.zip": LESSON });
  await page.getByLabel("Out of").fill("10");
  await button(page, "Review 2").waitFor();
  await marks(page).toEqual(["10/10", "5/10", "—", "—"]);
  expect(await barriers(page)).toEqual([]);

  await button(page, "Review 2").press("Enter");
  await page.keyboard.type("11\n");
  expect(await page.getByRole("alert").textContent()).toContain("a mark from 0 to 10");
  expect(await barriers(page)).toEqual([]);
  await page.keyboard.press("Backspace");
  await page.keyboard.type("\n7,5");
  await page.keyboard.press("Tab");
  await page.keyboard.type("late");
  await page.keyboard.press("Shift+Enter");
  expect(await page.getByLabel("Mark out of 10").inputValue()).toBe("1");
  expect((await downloaded(button(page, "<b>.pdf"))).text).toBe("%PDF Eve");
  await page.keyboard.press("Escape");
  await marks(page).toEqual(["10/10", "5/10", "1/10", "7.5/10"]);

  await page.reload();
  await choose(page, {
    "hw (1).zip": zipped({ ...CLASS, "Zoe.ts": lamp("4") }),
    "lamp.zip": LESSON,
  });
  await button(page, "Feedback").waitFor();
  await marks(page).toEqual(["10/10", "5/10", "1/10", "7.5/10", "5/10"]);
  await choose(page, { "manual.csv": "student;mark\nAnn;9\nNobody;1" });
  expect(await page.getByRole("alert").textContent()).toContain("manual.csv:3");
  await choose(page, { "manual.csv": "student;mark\nAnn;9", "list.csv": "Name\nZoe\nAnn\nTom" });
  await marks(page).toEqual(["5/10", "9/10", "—", "5/10", "1/10", "7.5/10"]);

  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Feedback").click(),
  ]);
  const bob = strFromU8(unzipSync(await readFile(await file.path()))["Bob.html"]);
  expect(bob).toContain("Large");
  expect(bob).not.toContain("31337");

  // Canvas gives every assignment's download one name.
  await choose(page, { "hw.zip": zipped({ "Ann.ts": lamp("2 * n"), "Eve/a.pdf": "" }) });
  await button(page, "Review 1").waitFor();
  await marks(page).toEqual(["—", "100/100", "—", "—"]);
});

test("a bad file is refused by name, and a dropped class can be stopped", async () => {
  const page = await visit("/grade");
  await choose(page, { "hw.zip": "PK" });
  expect(await page.getByRole("alert").textContent()).toContain("hw.zip: this is not a zip");

  // The sandbox never arrives, so the grading cannot end before Stop is pressed.
  await page.route("**/runtime-*/worker.js", () => undefined);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    for (let n = 0; n < 50; n++) transfer.items.add(new File(["for (;;);"], `${n} mobs.ts`));
    return transfer;
  });
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  await button(page, "Stop").click();
  await page.getByText("Grading was stopped before the end.").waitFor();
  expect(await page.locator(".line").count()).toBe(50);
  expect(await page.locator(".line").last().textContent()).toContain("review");
});
