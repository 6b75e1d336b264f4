// Random keys in an editor, against a plain string. Any browser's driver can supply a `Tab`.
import { seededRandom } from "@lab/random";
import { expect } from "vitest";

type Key = "Control" | "Shift" | "Enter" | "Backspace" | "Delete" | "Home" | "End";
type Arrow = "ArrowLeft" | "ArrowRight";

/** What Playwright's pages and Puppeteer's have in common. */
export interface Tab {
  readonly keyboard: {
    down(key: "Control" | "Shift"): Promise<void>;
    up(key: "Control" | "Shift"): Promise<void>;
    press(key: Key | Arrow | "a" | "c" | "v" | "z"): Promise<void>;
    type(text: string): Promise<void>;
  };
  focus(selector: string): Promise<void>;
  waitForSelector(selector: string): Promise<unknown>;
  evaluate<T>(work: (text: string) => T, text?: string): Promise<T>;
}

export async function chord(
  { keyboard }: Tab,
  held: "Control" | "Shift",
  key: Parameters<Tab["keyboard"]["press"]>[0],
): Promise<void> {
  await keyboard.down(held);
  await keyboard.press(key);
  await keyboard.up(held);
}

/** The text that the page's first editor shows. */
export const shown = (tab: Tab) =>
  tab.evaluate(() =>
    Array.from(
      document.querySelector(".cm-content")?.querySelectorAll(".cm-line") ?? [],
      (line) => line.textContent,
    ).join("\n"),
  );

/** Puts a text in the page's first editor, as by pasting over what is there. */
export async function replaceText(tab: Tab, text: string): Promise<void> {
  await tab.focus(".cm-content");
  await chord(tab, "Control", "a");
  await tab.evaluate((text) => {
    const paste = new ClipboardEvent("paste");
    // Firefox gives a made-up event a clipboard of its own.
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    Object.defineProperty(paste, "clipboardData", { value: clipboardData });
    document.activeElement?.dispatchEvent(paste);
  }, text);
}

/** Spaces, dots and brackets are left out: after those, the code editor indents by itself. */
const LETTERS = [..."abcs10=+*я"];

/** A caret in a string, and the texts that undo may come back to. */
class Typist {
  readonly #past: string[] = [];
  #clipboard = "";

  constructor(
    private readonly tab: Tab,
    private readonly pick: (count: number) => number,
    public text: string,
    private caret: number,
    /** The caret never goes before this. */
    private readonly floor: number,
  ) {}

  #splice(from: number, to: number, insert = ""): void {
    this.#past.push(this.text);
    this.text = this.text.slice(0, from) + insert + this.text.slice(to);
    this.caret = from + insert.length;
  }

  readonly letter = async () => {
    const letter = LETTERS[this.pick(LETTERS.length)] ?? "";
    await this.tab.keyboard.type(letter);
    this.#splice(this.caret, this.caret, letter);
  };

  readonly enter = async () => {
    await this.tab.keyboard.press("Enter");
    this.#splice(this.caret, this.caret, "\n");
  };

  readonly backspace = async () => {
    if (this.caret === this.floor) return;
    await this.tab.keyboard.press("Backspace");
    this.#splice(this.caret - 1, this.caret);
  };

  readonly delete = async () => {
    if (this.caret === this.text.length) return;
    await this.tab.keyboard.press("Delete");
    this.#splice(this.caret, this.caret + 1);
  };

  readonly left = async () => {
    if (this.caret === this.floor) return;
    await this.tab.keyboard.press("ArrowLeft");
    this.caret -= 1;
  };

  readonly end = async () => {
    await this.tab.keyboard.press("End");
    this.caret = `${this.text}\n`.indexOf("\n", this.caret);
  };

  readonly copyAndPaste = async () => {
    const from = Math.max(this.floor, this.caret - 3);
    if (from < this.caret) {
      for (let at = from; at < this.caret; at++) await chord(this.tab, "Shift", "ArrowLeft");
      await chord(this.tab, "Control", "c");
      await this.tab.keyboard.press("ArrowRight");
      this.#clipboard = this.text.slice(from, this.caret);
    }
    if (this.#clipboard === "") return;
    await chord(this.tab, "Control", "v");
    this.#splice(this.caret, this.caret, this.#clipboard);
  };

  /** How many keys one undo takes back depends on their pace, so any earlier text will do. */
  readonly undo = async () => {
    if (this.#past.length === 0 || this.#past[0] === this.text) return;
    await chord(this.tab, "Control", "z");
    this.text = await shown(this.tab);
    expect(this.#past).toContain(this.text);
    this.#past.length = this.#past.lastIndexOf(this.text);
    await chord(this.tab, "Control", "End");
    this.caret = this.text.length;
  };
}

const MOVES = [
  ...(["letter", "letter", "letter", "letter", "enter", "backspace", "delete"] as const),
  ...(["left", "end", "copyAndPaste", "undo"] as const),
];

/** Where the keys are pressed: at the end of `typed`, after a `fixed` start and before `rest`. */
export interface Scene {
  readonly fixed?: string;
  readonly typed: string;
  readonly rest: string;
  /** How the line of `typed` comes to be marked, if it does. */
  readonly marked?: "by a check" | "by itself";
}

const SEEDS = [1, 2, 3];
const KEYS = 25;

/** Types, deletes, pastes and undoes, and holds the editor to the model after every key. */
export async function typeAtRandom(tab: Tab, { fixed = "", typed, rest, marked }: Scene) {
  for (const seed of SEEDS) {
    const random = seededRandom(seed);
    const pick = (count: number) => Math.floor(random() * count);
    await replaceText(tab, fixed + typed + rest);
    for (const _ of rest) await tab.keyboard.press("ArrowLeft");
    if (marked === "by a check") await chord(tab, "Control", "Enter");
    if (marked) await tab.waitForSelector(".cm-problem.cm-activeLine");
    else expect(await tab.evaluate(() => document.querySelectorAll(".cm-problem").length)).toBe(0);

    const typist = new Typist(
      tab,
      pick,
      fixed + typed + rest,
      (fixed + typed).length,
      fixed.length,
    );
    const moves = Array.from({ length: KEYS }, () => MOVES[pick(MOVES.length)] ?? "letter");
    for (const [at, move] of (["letter", "letter", ...moves] as const).entries()) {
      await typist[move]();
      expect(await shown(tab), `seed ${seed}, key ${at}: ${move}`).toBe(typist.text);
    }
  }
}
