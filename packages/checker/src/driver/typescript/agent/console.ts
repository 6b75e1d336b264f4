import type { Frame, Platform } from "@lab/runtime";
import type { Message } from "../../../host/wire.ts";

/** Keeps what is printed, and the learner's line that printed first. */
export class Console {
  #text = "";
  #firstPlace: Frame | undefined;

  constructor(platform: Platform, limit: number) {
    platform.print = (text) => {
      if (this.#text === "") this.#firstPlace = platform.framesOf(new Error()).at(-1);
      const room = limit - this.#text.length;
      this.#text += text.slice(0, room);
      if (text.length > room) platform.stop({ kind: "output" });
    };
  }

  /** What has been printed since the last time. */
  take(): Message["printed"] {
    if (this.#text === "") return undefined;
    const [text, place] = [this.#text, this.#firstPlace];
    this.#text = "";
    return place ? { text, file: place.file, line: place.line } : { text };
  }
}
