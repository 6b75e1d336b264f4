import type { Clock } from "../clock.ts";

/** QuickJS polls about this often in a second of code that makes objects and calls their methods. */
const POLLS_A_SECOND = 400;

/** A call out of QuickJS takes about as long as this much work, and each character of it this. */
const CALL_SECONDS = 20e-6;
const CHARACTER_SECONDS = 0.2e-6;

/** A relay only hands its text on. */
const RELAY_SECONDS = 5e-6;
const RELAYED_CHARACTER_SECONDS = 0.005e-6;

/** Counts a task's work on its clock, and tells when that is too much. */
export class Meter {
  #deadline: number;

  constructor(
    readonly clock: Clock,
    readonly seconds: number,
  ) {
    this.#deadline = seconds;
  }

  get isSpent(): boolean {
    return this.clock.work > this.seconds;
  }

  poll(): boolean {
    this.clock.work += 1 / POLLS_A_SECOND;
    return this.clock.work > this.#deadline;
  }

  countCall(characters: number): void {
    this.clock.work += CALL_SECONDS + characters * CHARACTER_SECONDS;
  }

  countRelay(characters: number): void {
    this.clock.work += RELAY_SECONDS + characters * RELAYED_CHARACTER_SECONDS;
  }

  within(seconds: number, action: () => void): boolean {
    const outer = this.#deadline;
    this.#deadline = Math.min(outer, this.clock.work + seconds);
    action();
    const isLate = this.clock.work > this.#deadline && this.#deadline < outer;
    this.#deadline = outer;
    return isLate;
  }
}
