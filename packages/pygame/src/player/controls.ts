import { keyName } from "./key-names.ts";

/** Something that the player did. Names and buttons are pygame's. */
export type Input =
  | { readonly kind: "key"; readonly name: string; readonly down: boolean; readonly text: string }
  | { readonly kind: "pointer"; readonly x: number; readonly y: number }
  | { readonly kind: "button"; readonly button: number; readonly down: boolean }
  | { readonly kind: "wheel"; readonly notches: number };

const CONTROL_TEXTS: Readonly<Record<string, string>> = {
  Enter: "\r",
  Backspace: "\b",
  Escape: "\x1b",
};

/** Gathers what is done on a game's canvas, until the game asks for it. */
export class Controls {
  readonly #canvas: HTMLCanvasElement;
  readonly #listening = new AbortController();
  readonly #held = new Set<string>();
  #inputs: Input[] = [];

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    const options = { signal: this.#listening.signal };
    canvas.addEventListener("keydown", (event) => this.#onKey(event, true), options);
    canvas.addEventListener("keyup", (event) => this.#onKey(event, false), options);
    canvas.addEventListener("blur", () => this.#releaseAll(), options);
    canvas.addEventListener("pointermove", (event) => this.#point(event), options);
    canvas.addEventListener("pointerdown", (event) => this.#click(event, true), options);
    canvas.addEventListener("pointerup", (event) => this.#click(event, false), options);
    canvas.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    canvas.addEventListener("wheel", (event) => this.#roll(event), { ...options, passive: true });
  }

  /** Presses or releases a key by pygame's name for it, as a button on a touch screen does. */
  key(name: string, down: boolean, text = ""): void {
    if (this.#held.has(name) === down) return;
    if (down) this.#held.add(name);
    else this.#held.delete(name);
    this.#inputs.push({ kind: "key", name, down, text });
  }

  /** Answers the question `controls`, after the milliseconds that it says to `wait`. */
  async answer({ wait }: Readonly<Record<string, unknown>>): Promise<Input[]> {
    if (Number(wait) >= 1) await new Promise((wake) => setTimeout(wake, Number(wait)));
    // What was pressed and let go at once is let go in the next answer, so the game sees it held.
    const pressed = new Set<string | number>();
    const end = this.#inputs.findIndex((input) => {
      if (!("down" in input)) return false;
      const what = input.kind === "key" ? input.name : input.button;
      if (input.down) pressed.add(what);
      return !input.down && pressed.has(what);
    });
    return this.#inputs.splice(0, end < 0 ? Infinity : end);
  }

  stop(): void {
    this.#listening.abort();
  }

  #onKey(event: KeyboardEvent, down: boolean): void {
    // Tab and the browser's shortcuts must still lead out of the game.
    if (event.key === "Tab") return;
    if (!event.ctrlKey && !event.metaKey && !/^F\d/.test(event.key)) event.preventDefault();
    const text = [...event.key].length === 1 ? event.key : CONTROL_TEXTS[event.key];
    this.key(keyName(event.code), down, text);
  }

  #releaseAll(): void {
    for (const name of this.#held) this.key(name, false);
  }

  #point({ offsetX, offsetY }: PointerEvent): void {
    const { width, height, clientWidth, clientHeight } = this.#canvas;
    const x = Math.floor((offsetX * width) / clientWidth);
    const y = Math.floor((offsetY * height) / clientHeight);
    if (this.#inputs.at(-1)?.kind === "pointer") this.#inputs.pop();
    this.#inputs.push({ kind: "pointer", x, y });
  }

  #click(event: PointerEvent, down: boolean): void {
    if (down) this.#canvas.setPointerCapture(event.pointerId);
    this.#point(event);
    this.#inputs.push({ kind: "button", button: event.button + 1, down });
  }

  #roll({ deltaY }: WheelEvent): void {
    if (deltaY) this.#inputs.push({ kind: "wheel", notches: -Math.sign(deltaY) });
  }
}
