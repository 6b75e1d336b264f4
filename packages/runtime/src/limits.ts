/** What one task may use before it is stopped. */
export interface Allowance {
  /** Seconds of work, which are counted in the interpreter's steps. `Infinity` is no limit. */
  readonly seconds: number;
  /** Over what the interpreter itself needs. */
  readonly memoryBytes: number;
  /** What it may print. `Infinity` is no limit. */
  readonly outputBytes: number;
}

export const DEFAULT_ALLOWANCE: Allowance = {
  seconds: Infinity,
  memoryBytes: 256 * 2 ** 20,
  outputBytes: Infinity,
};

/** What one task may write to its files, which live in the sandbox's memory. */
export const DISK_BYTES = 32 * 2 ** 20;
export const DISK_FILES = 10_000;
