import type { Emscripten } from "./emscripten.ts";
import type { Rule } from "./gate.ts";

const SIGALRM = 14;
const REPEAT_SECONDS = 0.02;

/** Python polls for signals many thousand times a second: too often to read the clock each time. */
const POLLS_PER_READING = 16;

/**
 * Answers Python's poll for signals, since no timer can fire while it runs. The harness keeps its
 * deadline in the float at `address`, by the same clock as `performance.now`.
 */
export function alarmRule(wasm: Emscripten, address: number): Rule {
  let polls = 0;
  return () => {
    if (++polls % POLLS_PER_READING !== 0) return 0;
    const now = performance.now() / 1000;
    if (now < (wasm.HEAPF64[address / 8] ?? Infinity)) return 0;
    wasm.HEAPF64[address / 8] = now + REPEAT_SECONDS;
    return SIGALRM;
  };
}
