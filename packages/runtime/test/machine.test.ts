// What the machine does to a sandbox is never the program's fault.
import { fork } from "node:child_process";
import { fakeIntervals } from "@lab/vitest-config/fake-intervals";
import { beforeEach, expect, test, vi } from "vitest";
import { nodeHost } from "../src/node/index.ts";
import { running, runtimeFolder } from "./running.ts";

vi.mock("node:child_process", { spy: true });

const host = nodeHost({ runtimeFolder });
/** What befalls the sandbox as each of the next requests is sent. */
const mishaps = [];
const run = running("python", {
  ...host,
  spawn(onMessage) {
    const guest = host.spawn(onMessage);
    const child = vi.mocked(fork).mock.results.at(-1).value;
    const send = (message) => {
      if (message.kind === "run") mishaps.shift()?.(child);
      guest.send(message);
    };
    return { ...guest, send };
  },
});

const kill = (child) => child.kill("SIGKILL");
const SOURCE = "print(sum(n for n in range(1000)))";
const BRIEF = { allowance: { seconds: 0.01 } };

beforeEach(fakeIntervals);

test.skipIf(process.platform === "win32")(
  "a pause longer than the time limit costs nothing",
  async () => {
    await run("");
    mishaps.push((child) => {
      child.kill("SIGSTOP");
      vi.advanceTimersByTime(4000);
      child.kill("SIGCONT");
    });
    const starts = vi.mocked(fork).mock.calls.length;
    expect(await run(SOURCE, BRIEF)).toMatchObject({ output: "499500\n", problem: undefined });
    expect([mishaps, vi.mocked(fork).mock.calls.length]).toEqual([[], starts]);
  },
);

test("a sandbox that is killed is replaced, and the program is run again", async () => {
  mishaps.push(kill);
  expect(await run(SOURCE, BRIEF)).toMatchObject({ output: "499500\n", problem: undefined });
  expect(mishaps).toEqual([]);
});

test("one that is killed twice is lost, which is no verdict on the program", async () => {
  mishaps.push(kill, kill);
  expect((await run(SOURCE, BRIEF)).problem).toMatchObject({ kind: "lost" });
});
