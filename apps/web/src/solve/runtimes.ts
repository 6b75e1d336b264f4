import type { RuntimeName } from "@lab/checker";
import { preference } from "@lab/web-kit/storage/preference.ts";

export const RUNTIME_NAMES: Readonly<Record<RuntimeName, string>> = {
  python: "Python",
  typescript: "TypeScript",
};

/** The language that the learner last chose to write in. */
export const chosenRuntime = preference<RuntimeName>("runtime", ["python", "typescript"], "python");
