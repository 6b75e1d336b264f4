const DAY_MS = 86_400_000;

/** A task's count of work, and the time that its program sees. */
export class Clock {
  /** Seconds of work so far. The same program does the same work on every machine. */
  work = 0;
  /** Seconds that the program was told had passed, as in a sleep, and that did not. */
  skipped = 0;
  readonly #startedAt: number | undefined;
  readonly #epochMs: number;

  /** Unless it is `live`, it starts at today's noon in Greenwich, and moves only with the work. */
  constructor(live: boolean) {
    this.#startedAt = live ? performance.now() : undefined;
    this.#epochMs = live ? Date.now() : (Math.floor(Date.now() / DAY_MS) + 0.5) * DAY_MS;
  }

  /** Milliseconds since the task began. */
  get elapsedMs(): number {
    const passed =
      this.#startedAt === undefined ? this.work * 1000 : performance.now() - this.#startedAt;
    return passed + this.skipped * 1000;
  }

  /** Milliseconds since 1970. */
  get dateMs(): number {
    return this.#epochMs + this.elapsedMs;
  }
}
