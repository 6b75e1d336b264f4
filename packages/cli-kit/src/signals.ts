import { constants } from "node:os";

/** The signals that ask a process to end. */
export const ENDING_SIGNALS = ["SIGHUP", "SIGINT", "SIGTERM"] as const;

/** The exit status of a process that `signal` ended, as a shell gives it: 130 for Ctrl+C. */
export function statusAfter(signal: (typeof ENDING_SIGNALS)[number]): number {
  return 128 + constants.signals[signal];
}
