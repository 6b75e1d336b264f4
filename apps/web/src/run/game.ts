import { frameIn, Recorder, type Watching, type WindowState, windowAfter } from "@lab/pygame";
import { Controls, Screen } from "@lab/pygame/player";
import type { Event } from "@lab/runtime";
import { canWait } from "@lab/runtime/browser";
import { atom, map } from "nanostores";

/** How much of a game is recorded, in a browser where it cannot be played. */
export const RECORDED_SECONDS = 10;

/** The window of a run that may import pygame. Where a program cannot wait, it is recorded. */
export class Game {
  readonly canvas = document.createElement("canvas");
  readonly controls = new Controls(this.canvas);
  readonly shown = map<{ isOpen: boolean; caption: string; replay?: string | undefined }>({
    isOpen: false,
    caption: "",
  });
  readonly window = atom<WindowState>("none");
  readonly watching: Watching = canWait()
    ? { live: true }
    : { live: false, records: true, tours: true, seconds: RECORDED_SECONDS };
  readonly #screen = new Screen(this.canvas);
  readonly #recorder = new Recorder();
  #painted = Promise.resolve();

  /** Takes any event of the run. */
  see(event: Event): void {
    this.window.set(windowAfter(this.window.get(), event));
    if (!this.watching.live) this.#recorder.add(event);
    const frame = this.watching.live && frameIn(event);
    if (!frame) return;
    this.#painted = this.#screen.paint(frame).then(() => {
      if (frame.shown) this.shown.setKey("isOpen", true);
      this.shown.setKey("caption", this.#screen.caption);
    });
  }

  /** A game goes no faster than it is painted, so its frames never pile up. */
  async answer(question: Event): Promise<unknown> {
    const [inputs] = await Promise.all([this.controls.answer(question), this.#painted]);
    return inputs;
  }

  /** The canvas keeps the last picture. */
  end(): void {
    this.controls.stop();
    void this.#screen.release();
    if (this.#recorder.frames > 0) this.shown.setKey("replay", this.#recorder.pack());
  }
}
