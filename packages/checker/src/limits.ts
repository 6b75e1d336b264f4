/** What a program may use before it is stopped. */
export interface Limits {
  /** Seconds for one block, with the run of the program before it. */
  readonly blockSeconds: number;
  /** Seconds for all the blocks of one submission. */
  readonly totalSeconds: number;
  /** Megabytes, over what the interpreter itself needs. */
  readonly memoryMb: number;
  /** Kilobytes printed in one block, or in one run of the whole program. */
  readonly outputKb: number;
  /** Kilobytes of source; in a notebook, of its code cells. */
  readonly sourceKb: number;
}

export const DEFAULT_LIMITS: Limits = {
  blockSeconds: 5,
  totalSeconds: 30,
  memoryMb: 256,
  outputKb: 64,
  sourceKb: 1024,
};

/** The most that a limit may be raised to. WebAssembly's memory ends at a few gigabytes. */
export const MAX_LIMITS: Limits = {
  blockSeconds: 3600,
  totalSeconds: 3600,
  memoryMb: 1900,
  outputKb: 65_536,
  sourceKb: 65_536,
};
