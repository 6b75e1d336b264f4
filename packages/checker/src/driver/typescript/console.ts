import type { Frame, Platform } from "@lab/runtime";

/** Keeps what is printed, and the learner's line that printed first. */
export class Console {
  text = "";
  firstPlace: Frame | undefined;

  constructor(
    readonly platform: Platform,
    readonly limit: number,
  ) {}

  attach(): this {
    this.platform.print = (text) => {
      this.firstPlace ??= this.platform.framesOf(new Error()).at(-1);
      const room = this.limit - this.text.length;
      this.text += text.slice(0, room);
      if (text.length > room) this.platform.stop({ kind: "output" });
    };
    return this;
  }
}
