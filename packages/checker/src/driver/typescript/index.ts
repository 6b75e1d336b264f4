// The checker's driver: it loads a learner's program, and tries one check on it.
import type { Platform } from "@lab/runtime";
import type { CompileTask, Outcome, StepTask } from "../../protocol.ts";
import { CHECKS } from "./failure.ts";
import { instrument } from "./instrument.ts";
import { Step } from "./step.ts";
import { Source } from "./syntax.ts";

export function perform(platform: Platform, task: CompileTask | StepTask): Outcome {
  if (task.kind === "step") return new Step(platform, task).perform();
  try {
    const source = new Source(task.source, platform.parse(task.source));
    return { compiled: JSON.stringify(platform.compile(instrument(source), CHECKS)) };
  } catch (error) {
    return { problem: platform.describe(error) };
  }
}
