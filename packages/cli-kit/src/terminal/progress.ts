import { Presets, SingleBar } from "cli-progress";

/** A bar for work of a known size. */
export interface Progress {
  /** Counts one more item as done. */
  tick(): void;
  /** Wipes the bar. Call it in a `finally`, and before printing anything else. */
  stop(): void;
}

/** Starts a bar on standard error. Where that is no terminal, it shows nothing. */
export function progress(label: string, total: number): Progress {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return { tick() {}, stop() {} };
  const bar = new SingleBar(
    {
      stream: process.stderr,
      format: "{label} {bar} {value}/{total}",
      barsize: 30,
      clearOnComplete: true,
      // Cutting a long line here leaves no terminal mode to restore after Ctrl+C.
      linewrap: true,
    },
    Presets.shades_classic,
  );
  bar.start(total, 0, { label });
  return { tick: () => bar.increment(), stop: () => bar.stop() };
}
