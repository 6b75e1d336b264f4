import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Terminal } from "../src/run/terminal.ts";
import { MAX_CHARACTERS, MAX_LINES } from "../src/run/transcript.ts";
import { plain } from "../src/runtime/plain.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const shown = ({ transcript }: Terminal) =>
  transcript
    .get()
    .pieces.map(({ text, isTyped }) => (isTyped ? `<${text}>` : text))
    .join("");

test("output shows at once, and what follows it soon is drawn together", () => {
  const terminal = new Terminal();
  const drawn = vi.fn();
  terminal.transcript.listen(drawn);
  for (const text of "abc") terminal.print(text);
  expect(shown(terminal)).toBe("a");
  vi.runAllTimers();
  expect(shown(terminal)).toBe("abc");
  expect(drawn).toHaveBeenCalledTimes(2);
});

test.each([
  { chunk: "line\n".repeat(999), kept: 5 * MAX_LINES },
  { chunk: "\n".repeat(70_000), kept: MAX_LINES },
  { chunk: "x".repeat(70_000), kept: MAX_CHARACTERS },
])("of a flood, the last $kept characters stay and the rest are counted", ({ chunk, kept }) => {
  const terminal = new Terminal();
  for (let count = 0; count < 50; count++) terminal.print(chunk);
  terminal.flush();
  expect(shown(terminal)).toBe(chunk.repeat(50).slice(-kept));
  expect(terminal.transcript.get().dropped).toBe(50 * chunk.length - kept);
});

test("lines that were typed ahead show after their own prompts, and an ended input stays so", async () => {
  const terminal = new Terminal();
  terminal.print("a? ");
  const first = terminal.read();
  expect(terminal.keyboard.get()).toBe("asked");
  terminal.type(["1", "", null]);
  expect(await first).toBe("1");
  terminal.print("b? ");
  expect([await terminal.read(), await terminal.read(), await terminal.read()]).toEqual([
    "",
    null,
    null,
  ]);
  terminal.flush();
  expect(shown(terminal)).toBe("a? <1\n>b? <\n>");
});

test.each([
  ["\x1b[1;31mred\x1b[0m", "red"],
  ["a\r\nb\r\n", "a\nb\n"],
  ["10%\r50%\r100%\r\ndone", "100%\ndone"],
  ["a\x07\0\tb <i>", "a\tb <i>"],
])("%j shows as %j", (printed, text) => {
  expect(plain(printed)).toBe(text);
});
