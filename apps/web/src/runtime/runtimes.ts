import type { RuntimeName } from "@lab/checker";
import { preference } from "@lab/web-kit/storage/preference.ts";
import { useStore } from "@nanostores/react";

export const RUNTIME_NAMES: Readonly<Record<RuntimeName, string>> = {
  python: "Python",
  typescript: "TypeScript",
};

/** The language that the learner last chose to write in. */
export const chosenRuntime = preference<RuntimeName>("runtime", ["python", "typescript"], "python");

export const useChosenRuntime = () => useStore(chosenRuntime);
