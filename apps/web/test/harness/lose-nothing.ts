// Random steps on the solve page, after which every text that was replaced must be restorable.
// Any browser's driver can supply the tabs.
import { seededRandom } from "@lab/random";
import { chord, replaceText, shown, type Tab } from "@lab/web-kit/testing/typing.ts";
import { expect } from "vitest";

interface Page extends Tab {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  bringToFront(): Promise<void>;
  close(): Promise<void>;
}

export const SEEDS = [1, 2];
const PICTURE_BYTES = 2 * 2 ** 20;

/** Clicks the first button or tab with this text, once there is one. */
async function press(page: Page, text: string): Promise<void> {
  const click = (text: string) => {
    const found = [...document.querySelectorAll("button")].find(
      (each) => each.textContent === text,
    );
    found?.click();
    return found !== undefined;
  };
  await expect.poll(() => page.evaluate(click, text), { message: text }).toBe(true);
}

/** Gives a file to the page's Open or Import button. A number stands for a picture of that size. */
function give(page: Page, name: string, content: string | number): Promise<void> {
  return page.evaluate(
    (json) => {
      const [name, content] = JSON.parse(json);
      const picture = () => Uint8Array.from({ length: content }, (_, at) => at % 251);
      const transfer = new DataTransfer();
      transfer.items.add(new File([typeof content === "string" ? content : picture()], name));
      const input = document.querySelector("input[type=file]");
      input.files = transfer.files;
      input.dispatchEvent(new Event("change", { bubbles: true }));
    },
    JSON.stringify([name, content]),
  );
}

const textsOf = (page: Page, selector: string) =>
  page.evaluate(
    (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent),
    selector,
  );

const says = (page: Page, words: string) =>
  expect.poll(async () => (await textsOf(page, "[role=status]")).join()).toContain(words);

async function turnTo(page: Page, route: string, awaited: string): Promise<void> {
  await page.evaluate((route) => location.assign(`#${route}`), route);
  await page.waitForSelector(awaited);
}

class Learner {
  /** The main file's text, or nothing while it is the starter. */
  text: string | undefined;
  readonly replaced = new Set<string>();
  #count = 0;

  constructor(
    public page: Page,
    private readonly openTab: () => Promise<Page>,
  ) {}

  /** It has nothing in common with any other, and is long enough for half of it to be worth keeping. */
  #newText(): string {
    const letter = String.fromCodePoint(0x4e00 + this.#count++);
    return letter.repeat(44);
  }

  #replaceWith(text: string | undefined): void {
    if (this.text !== undefined) this.replaced.add(this.text);
    this.text = text;
  }

  async #toEnd(): Promise<void> {
    await this.page.focus(".cm-content");
    await chord(this.page, "Control", "End");
  }

  readonly paste = async () => {
    this.#replaceWith(this.#newText());
    await replaceText(this.page, this.text);
  };

  readonly type = async () => {
    if (this.text === undefined) await this.paste();
    await this.#toEnd();
    await this.page.keyboard.type("ab");
    this.text += "ab";
  };

  readonly holdKey = async () => {
    await this.type();
    const key = this.#count % 2 ? "Backspace" : "Delete";
    if (key === "Delete") await chord(this.page, "Control", "Home");
    for (const _ of this.text) await this.page.keyboard.press(key);
    this.#replaceWith(this.#newText());
    await replaceText(this.page, this.text);
  };

  readonly reset = async () => {
    await press(this.page, "Reset");
    this.#replaceWith(undefined);
    await this.addPicture();
  };

  readonly addPicture = async () => {
    const name = `picture${this.#count++}.png`;
    await give(this.page, name, PICTURE_BYTES);
    await says(this.page, `Added ${name}`);
    await press(this.page, "solution.py");
  };

  readonly open = async () => {
    this.#replaceWith(this.#newText());
    await give(this.page, "mobs.py", this.text);
    await press(this.page, "Replace solution.py with it");
  };

  /** The file's text is the newer one or the older one, in turn. */
  readonly import = async () => {
    const [source, isNewer] = [this.#newText(), this.#count % 2 === 0];
    const savedAt = new Date(isNewer ? Date.now() : 0).toISOString();
    const drafts = { "mobs/python": { source, savedAt, earlier: [], best: 0 } };
    await turnTo(this.page, "/", "[data-progress]");
    await give(this.page, "drafts.json", JSON.stringify({ app: "oop-lab", format: 2, drafts }));
    await says(this.page, "Drafts imported");
    await turnTo(this.page, "/mobs/solve", ".cm-content");
    if (isNewer) this.#replaceWith(source);
    else this.replaced.add(source);
  };

  /** The first tab closes straight after a key. */
  readonly secondTab = async () => {
    await this.type();
    const [first, second] = [this.page, await this.openTab()];
    await expect.poll(() => shown(second)).toBe(this.text);
    this.page = second;
    await this.paste();
    await first.bringToFront();
    await expect.poll(() => shown(first)).toBe(this.text);
    this.page = first;
    await this.type();
    await first.close();
    this.page = second;
    await second.bringToFront();
    await this.#reload();
  };

  readonly reload = async () => {
    await this.type();
    await this.#reload();
  };

  async #reload(): Promise<void> {
    await this.page.reload();
    await this.page.waitForSelector(".cm-content");
  }

  /** Restores each replaced text in turn, through the history. */
  async restoreAll(): Promise<void> {
    await this.reload();
    await this.page.evaluate(() => {
      const history = [...document.querySelectorAll("summary")].at(-1);
      history.click();
    });
    const restore = (text: string) => {
      const buttons = [...document.querySelectorAll("button")];
      const found = buttons.find(
        (each) =>
          each.textContent === "Restore" &&
          each.closest("li").querySelector("pre").textContent === text,
      );
      (found ?? buttons.find((each) => each.textContent === "Show older ones"))?.click();
      return found !== undefined;
    };
    for (const text of this.replaced) {
      await expect.poll(() => this.page.evaluate(restore, text), { message: text }).toBe(true);
      await expect.poll(() => shown(this.page)).toBe(text);
    }
  }
}

const STEPS = ["paste", "type", "holdKey", "reset", "open", "import", "secondTab", "reload"];

/** Takes each step twice, in an order that the seed gives. The history lasts from seed to seed. */
export async function loseNothing(newPage: () => Promise<Page>, url: string, seeds: number[]) {
  const openTab = async () => {
    const page = await newPage();
    await page.goto(url);
    await page.waitForSelector(".cm-content");
    return page;
  };
  const learner = new Learner(await openTab(), openTab);
  await learner.addPicture();
  for (const seed of seeds) {
    const random = seededRandom(seed);
    const left = [...STEPS, ...STEPS];
    while (left.length > 0) {
      const [step] = left.splice(Math.floor(random() * left.length), 1);
      await learner[step]();
      if (learner.text === undefined) continue;
      await expect
        .poll(() => shown(learner.page), { message: `seed ${seed}: ${step}` })
        .toBe(learner.text);
    }
  }
  expect(learner.replaced.size).toBeGreaterThan(seeds.length * 8);
  await learner.restoreAll();
}
