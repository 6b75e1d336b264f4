#!/usr/bin/env node
// Run in an exercise's folder, as its `test:lesson` task.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Checker, Lesson, prove } from "@lab/checker";
import { nodeHost, readLessonFolder } from "@lab/checker/node";
import { gapsIn } from "./completeness.js";
import { typeErrorsIn } from "./type-errors.js";

/** @type {import("@lab/checker").LessonSource} */
const published = await import(pathToFileURL(resolve("dist/lesson.js")).href);
const lesson = new Lesson({ ...(await readLessonFolder("lesson")), judge: published.judge });

const faults = [...gapsIn(lesson, published), ...typeErrorsIn(lesson)];
let proven = 0;
const checker = new Checker(nodeHost());
try {
  for await (const { title, holds, report } of prove(lesson, checker)) {
    const first = report.checks.find(({ status }) => status !== "passed");
    if (holds) proven += 1;
    else
      faults.push(
        `not true: ${title.en}\n${first ? `${first.name}: ${first.message}` : "It passed."}`,
      );
  }
} finally {
  checker.close();
}
for (const fault of faults) console.error(`FAIL ${fault}\n`);
console.log(`${lesson.manifest.id}: ${proven} passed, ${faults.length} failed`);
process.exitCode = faults.length > 0 ? 1 : 0;
