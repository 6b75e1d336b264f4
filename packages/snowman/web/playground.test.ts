import { barriers } from "@lab/web-kit/testing/accessibility.ts";
import { figure } from "@lab/web-kit/testing/figure.ts";
import { openFile } from "@lab/web-kit/testing/files.ts";
import { playgroundOn } from "@lab/web-kit/testing/playground.ts";
import { PHONE, site } from "@lab/web-kit/testing/site.ts";
import { typeAtRandom } from "@lab/web-kit/testing/typing.ts";
import { expect, test } from "vitest";

const visit = site();

test("the sample makes three snowmen, which can be built step by step", async () => {
  const page = await visit("/snowman");
  const yard = () => page.getByRole("img", { name: "heights" }).getAttribute("aria-label");
  expect(await yard()).toMatch(/: 112 cm, 164 cm, 68 cm$/);
  expect(await figure(page, "Widest")).toBe("64 cm");

  await page.getByRole("slider", { name: "Step" }).fill("9");
  await page.getByText("Line 10: roll, r = 26 cm").waitFor();
  expect(await figure(page, "Snowmen")).toBe("0");
  await page.getByRole("button", { name: "Forward" }).press("Enter");
  await expect.poll(yard).toMatch(/: 52 cm$/);
});

test("a file in Windows-1251 can be dropped, and its loose ball gets a warning", async () => {
  const page = await visit("/snowman");
  const [roll, place] = ["eae0f2e0f2fc0d0a", "efeeebeee6e8f2fc0d0a"];
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "mine.txt"));
      return transfer;
    },
    [...Buffer.from(roll + roll + place + roll, "hex")],
  );
  await page.getByRole("textbox", { name: "Commands" }).dispatchEvent("drop", { dataTransfer });
  await expect.poll(() => figure(page, "Tallest")).toBe("24 cm");
  await page.getByText("line 4: the last ball is never placed").waitFor();
});

test("an edited file is still there after a look at another page", async () => {
  const page = await visit("/snowman");
  await page.getByRole("textbox", { name: "Commands" }).fill("катать\nположить");
  await expect.poll(() => figure(page, "Tallest")).toBe("20 cm");
  await page.goto("#/");
  await page.getByRole("textbox", { name: "Commands" }).waitFor({ state: "detached" });
  await page.goBack();
  expect(await figure(page, "Tallest")).toBe("20 cm");
});

test("a file too large to edit is still read to its end", async () => {
  const page = await visit("/snowman");
  const commands = page.getByRole("region", { name: "Commands" });
  const many = "катать\nположить\n".repeat(50_000);
  await openFile(commands, "many.txt", many);
  await expect.poll(() => figure(page, "Snowmen")).toBe("50000");
  expect(await commands.getByRole("textbox").count()).toBe(0);
  await openFile(commands, "many.txt", `${many}лепить`);
  expect(await commands.getByRole("alert").textContent()).toMatch(/^line 100001: /);
});

test("an opened file and its edits outlive a reload, until the sample is asked for", async () => {
  const { page, playground, press } = playgroundOn(await visit("/snowman"));
  const text = () => playground.locator(".cm-content").textContent();
  const sample = await text();
  await openFile(playground, "mine.txt", "катать");
  await expect.poll(text).toBe("катать");
  await playground.getByRole("textbox").pressSequentially("#");
  await page.reload();
  await expect.poll(text).toMatch(/^(#катать|катать#)$/);
  await playground.getByText("mine.txt").waitFor();
  await press("Back to the sample");
  await page.reload();
  await expect.poll(text).toBe(sample);
});

test("it is accessible on a desk, and on a phone in Russian", async () => {
  expect(await barriers(await visit("/snowman"))).toEqual([]);
  expect(await barriers(await visit("/snowman", { ...PHONE, locale: "ru" }))).toEqual([]);
});

test("a marked line comes out as it was typed, key by key", async () => {
  await typeAtRandom(await visit("/snowman"), {
    typed: "катать\nлетать",
    rest: "\nположить",
    marked: "by itself",
  });
});
