import { build, parseSteps, type Step, type Warning } from "@lab/snowman";
import type { InputFile } from "@lab/web-kit/input-file/input-file.ts";
import { answerWith, read } from "@lab/web-kit/input-file/reading.ts";
import { type Scene, sceneOf } from "./scene.ts";

const MOST = { steps: 2000, warnings: 3 };

export interface Report {
  /** The first of the file's steps, which can be watched one by one. */
  readonly steps: readonly Step[];
  readonly stepCount: number;
  readonly end: Scene;
  readonly warnings: readonly Warning[];
}

function report(text: string): Report {
  const steps: Step[] = [];
  const warnings: Warning[] = [];
  let stepCount = 0;
  function* noted() {
    for (const step of parseSteps(text)) {
      if (++stepCount <= MOST.steps) steps.push(step);
      yield step;
    }
  }
  const builder = build(noted(), (warning) => {
    if (warnings.length < MOST.warnings) warnings.push(warning);
  });
  return { steps, stepCount, end: sceneOf(builder), warnings };
}

answerWith((file: InputFile) => read(file, report));
