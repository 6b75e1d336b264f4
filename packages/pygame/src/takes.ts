import { Recorder } from "./recording.ts";

/** Follows the plays that `playtest` makes of a game, and keeps the one that it says to. */
export class Takes {
  /** A packed recording, once a play that showed a frame has been kept. */
  replay: string | undefined;
  #recorder = new Recorder();

  /** Takes any event of a run. */
  add(event: Readonly<Record<string, unknown>>): void {
    this.#recorder.add(event);
    if (event.kind !== "take") return;
    if (event.keep === true && this.#recorder.frames > 0) this.replay = this.#recorder.pack();
    this.#recorder = new Recorder();
  }
}
