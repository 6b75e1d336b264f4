import type { Direction, Status } from "@lab/arcade";
import type { Phrase } from "@lab/text";
import { atom, type WritableAtom } from "nanostores";
import type { Figure, Scene } from "./scene.ts";

/** What the page shows around the canvas. */
export interface Readout {
  readonly state: Status | "paused";
  readonly message: Phrase | undefined;
  readonly figures: readonly Figure[];
}

const summaryOf = ({ state, message, figures }: Readout) =>
  [state, message?.en, ...figures.map(({ value }) => value)].join();

/** Feeds a game its arrows and its time. It asks for frames only while the game is on. */
export class Loop {
  /**
   * Heard after every frame, and at every pause. It holds the same object until something in it
   * changes, so that React rests between changes.
   */
  readonly readout: WritableAtom<Readout>;
  /** By the key or finger that holds each. The newest steers. */
  readonly #held = new Map<string, Direction>();
  #isPaused = false;
  #frame: number | undefined;
  #lastTime: number | undefined;

  constructor(readonly scene: Scene) {
    this.readout = atom(this.#read());
  }

  /** An arrow also starts the game, and ends a pause. */
  press(holder: string, arrow: Direction): void {
    if (this.#held.get(holder) === arrow) return;
    this.#held.delete(holder);
    this.#held.set(holder, arrow);
    this.scene.game.step(arrow, 0);
    this.resume();
  }

  release(holder: string): void {
    // The game must hear of it now, or a second tap within this frame would pass for the first.
    if (this.#held.delete(holder)) this.scene.game.step(this.#arrow, 0);
  }

  readonly pause = (): void => {
    for (const holder of this.#held.keys()) this.release(holder);
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    this.#lastTime = undefined;
    this.#isPaused = this.scene.game.status === "playing";
    this.#publish();
  };

  resume(): void {
    this.#isPaused = false;
    if (this.scene.game.status === "playing") this.#frame ??= requestAnimationFrame(this.#advance);
    this.#publish();
  }

  toggle(): void {
    if (this.#isPaused) this.resume();
    else this.pause();
  }

  get #arrow(): Direction | undefined {
    return [...this.#held.values()].at(-1);
  }

  readonly #advance = (time: number): void => {
    const { game } = this.scene;
    game.step(this.#arrow, Math.max(0, time - (this.#lastTime ?? time)) / 1000);
    this.#lastTime = time;
    this.#frame = game.isOver ? undefined : requestAnimationFrame(this.#advance);
    this.#publish();
  };

  #read(): Readout {
    const { status, message } = this.scene.game;
    return { state: this.#isPaused ? "paused" : status, message, figures: this.scene.figures() };
  }

  #publish(): void {
    const [was, is] = [this.readout.get(), this.#read()];
    if (summaryOf(is) === summaryOf(was)) this.readout.notify();
    else this.readout.set(is);
  }
}
