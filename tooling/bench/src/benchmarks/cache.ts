// In a scratch copy with an empty turbo cache: all of `npm test`, then again, then one changed exercise.
import { match } from "node:assert/strict";
import { ScratchCopy } from "@lab/workspace/scratch-copy";
import { time } from "../measure.ts";
import { figure, report } from "../report.ts";

const copy = new ScratchCopy();
const test = (...args: string[]) => time(() => copy.run("npm", "test", "--", ...args));

try {
  const cold = await test();
  match(cold.answer, /\b0 cached/);
  const beside = (ms: number) => `${figure(ms / 1000)} s beside ${figure(cold.ms / 1000)} s`;

  const again = await test();
  match(again.answer, /FULL TURBO/);
  report("npm test again, to a cold run", again.ms / cold.ms, { atMost: 0.1 }, beside(again.ms));

  copy.edit("packages/rational/src/index.ts", (text) => `// Changed.\n${text}`);
  const one = await test("--filter=@lab/rational");
  match(one.answer, /rational:test:lesson: cache miss/);
  report("one changed exercise, to a cold run", one.ms / cold.ms, { atMost: 0.1 }, beside(one.ms));
} finally {
  copy.remove();
}
