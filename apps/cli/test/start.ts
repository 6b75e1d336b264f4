import { type ChildProcess, type ForkOptions, fork } from "node:child_process";
import { on } from "node:events";
import { ENV, LAB } from "@lab/cli-kit/testing/lab.ts";
import { onTestFinished } from "vitest";

/** The longest limits that `lab` takes, so that a loop is still there when a test stops it. */
export const LONGEST = ["--timeout", "3600", "--total-timeout", "3600"];

/** Starts the built `lab`, and leaves it running until the test ends. */
export function start(args: string[], options: ForkOptions): ChildProcess {
  const execArgv = ["--import", new URL("announce-programs.js", import.meta.url).href];
  const child = fork(LAB, args, { env: ENV, silent: true, execArgv, ...options });
  onTestFinished(() => void child.kill());
  return child;
}

/** Resolves once a `lab` from `start` has given this program to a sandbox. */
export async function running(child: ChildProcess, source: string): Promise<void> {
  for await (const [given] of on(child, "message", { close: ["exit"] })) {
    if (given === source) return;
  }
  throw new Error(`lab ended before it ran: ${source}`);
}
