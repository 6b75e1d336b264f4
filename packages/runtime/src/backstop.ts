const TICK_SECONDS = 0.25;

/**
 * Notices a task that goes on without doing countable work, as in one long call into C. It goes by
 * the guest's processor time where that is known, and else by ticks of a timer, of which a pause
 * such as Ctrl+Z is only one.
 */
export class Backstop {
  #ticks = 0;
  #ticksIdle = 0;
  #cpuAtFirst: number | undefined;
  #cpuAtLast: number | undefined;
  readonly #timer: ReturnType<typeof setInterval>;

  /** `onStall` is told whether the guest really did spend `seconds` on the processor. */
  constructor(
    readonly seconds: number,
    readonly cpuSeconds: () => number | undefined,
    readonly onStall: (isBusy: boolean) => void,
  ) {
    this.#timer = setInterval(() => this.#tick(), TICK_SECONDS * 1000);
  }

  /** Starts the count anew. */
  wind(): void {
    this.#ticks = this.#ticksIdle = 0;
    this.#cpuAtFirst = undefined;
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  #tick(): void {
    const cpu = this.cpuSeconds();
    this.#ticks += 1;
    this.#ticksIdle = cpu === this.#cpuAtLast ? this.#ticksIdle + 1 : 0;
    this.#cpuAtLast = cpu;
    this.#cpuAtFirst ??= cpu;
    if (cpu === undefined) {
      if (this.#ticks * TICK_SECONDS > 2 * this.seconds) this.onStall(false);
    } else if (cpu - (this.#cpuAtFirst ?? cpu) > this.seconds) this.onStall(true);
    else if (this.#ticksIdle * TICK_SECONDS > 4 * this.seconds) this.onStall(false);
  }
}
