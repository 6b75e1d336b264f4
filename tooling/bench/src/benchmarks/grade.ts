import { deepStrictEqual, ok, strictEqual } from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { LAB } from "../lab.ts";
import { race, time } from "../measure.ts";
import { CHECKS, cleanPython, passedByPython, writeClass } from "../mobs-class.ts";
import { figure, report } from "../report.ts";

const JOBS = Math.min(availableParallelism(), 8);
const COURSE = ["--checks", "checks.txt"];

const run = promisify(execFile);
const cwd = mkdtempSync(join(tmpdir(), "lab-bench-"));
process.on("exit", () => rmSync(cwd, { recursive: true }));

/** The whole command, from its start to its JSON. */
function labGrade(folder: string, choice: string[]) {
  const args = [LAB, "grade", folder, ...choice, "--jobs", String(JOBS), "--json"];
  return run(process.execPath, args, { cwd, maxBuffer: 2 ** 30 });
}

function passedIn({ stdout }: { stdout: string }): string[] {
  const rows: { file: string; status: string }[] = JSON.parse(stdout).submissions;
  ok(rows.every(({ status }) => status !== "unchecked"));
  return rows.flatMap(({ file, status }) => (status === "passed" ? [file] : [])).sort();
}

/** The most memory that any one runtime held while a class was graded, sampled twice a second. */
async function peakMb(folder: string): Promise<number> {
  const grading = labGrade(folder, COURSE);
  let peakKb = 0;
  const timer = setInterval(async () => {
    for (const line of (await run("ps", ["-A", "-o", "ppid=,rss="])).stdout.split("\n")) {
      const [parent, kb = 0] = line.trim().split(/\s+/).map(Number);
      if (parent === grading.child.pid) peakKb = Math.max(peakKb, kb);
    }
  }, 500);
  await grading.finally(() => clearInterval(timer));
  return peakKb / 1024;
}

const seconds = ({ ms }: { ms: number }) => `${figure(ms / 1000)} s`;

const { python, version } = cleanPython(join(cwd, "venv"));
writeFileSync(join(cwd, "checks.txt"), CHECKS);
writeClass(join(cwd, "one"), 1);
writeClass(join(cwd, "thousand"), 1000);
const names = writeClass(join(cwd, "appended"), 1000, CHECKS);

// The first start ever saves Python's snapshot. No verdict is ever saved.
strictEqual(JSON.parse((await labGrade("one", COURSE)).stdout).submissions.length, 1);

const [ours, peer] = await race(
  () => labGrade("thousand", COURSE),
  () => passedByPython(python, join(cwd, "appended"), names, JOBS),
  2,
);
ok(peer.answer.length > 500 && peer.answer.length < 800, "the class should have both verdicts");
deepStrictEqual(passedIn(ours.answer), peer.answer, "the verdicts differ");
report(
  `1,000 mobs submissions on ${JOBS} jobs, beside a ${version} process for each`,
  peer.ms / ours.ms,
  { atLeast: 2 },
  `${seconds(ours)} beside ${seconds(peer)}`,
);

// The lesson's seven checks try about seventy generated inputs. The peer cannot run them.
const lesson = await time(() => labGrade("thousand", ["--exercise", "mobs"]));
deepStrictEqual(passedIn(lesson.answer), peer.answer, "the lesson's verdicts differ");
const pace = `${figure(1e6 / lesson.ms)} a second; ${seconds(lesson)} beside ${seconds(peer)}`;
console.log(
  `        the whole lesson, beside that same peer: ${figure(peer.ms / lesson.ms)}× (${pace})`,
);

writeClass(join(cwd, "ten-thousand"), 10_000);
const few = await time(() => peakMb("thousand"));
const many = await time(() => peakMb("ten-thousand"));
report(
  "time for 10,000 submissions, beside 1,000",
  many.ms / few.ms,
  { atMost: 12 },
  `${seconds(many)} beside ${seconds(few)}`,
);
report(
  "a runtime's peak memory for 10,000, beside 1,000",
  many.answer / few.answer,
  { atMost: 1.15 },
  `${figure(many.answer)} MB beside ${figure(few.answer)} MB`,
);
