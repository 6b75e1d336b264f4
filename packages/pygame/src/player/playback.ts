import type { Recording } from "../recording.ts";
import { Screen } from "./screen.ts";

/** The longest that the page goes without a turn, while frames are passed through. */
const SLICE_MS = 30;

/** Brings a canvas to any moment of a recording. Going back means starting again. */
export class Playback {
  readonly duration: number;
  readonly #recording: Recording;
  readonly #screen: Screen;
  #next = 0;

  constructor(recording: Recording, canvas: HTMLCanvasElement) {
    this.duration = recording.times.at(-1) ?? 0;
    this.#recording = recording;
    this.#screen = new Screen(canvas);
  }

  /** The name of the key that is held at this moment, if a bot was playing. */
  get keys(): string {
    return this.#screen.keys;
  }

  /** Goes towards `time` for one slice, and tells whether it got there. */
  async approach(time: number): Promise<boolean> {
    const { times } = this.#recording;
    if ((times[this.#next - 1] ?? 0) > time) await this.rewind();
    const isDue = () => (times[this.#next] ?? Infinity) <= time;
    for (const end = performance.now() + SLICE_MS; isDue() && performance.now() < end; ) {
      const frame = this.#recording.frame(this.#next++);
      const shown = !isDue() || performance.now() + SLICE_MS / 3 > end;
      if (frame) await this.#screen.paint({ ...frame, shown });
    }
    return !isDue();
  }

  /** Goes back to before the first frame, which frees the game's surfaces. */
  rewind(): Promise<void> {
    this.#next = 0;
    return this.#screen.release();
  }
}
