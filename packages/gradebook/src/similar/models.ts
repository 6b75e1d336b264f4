import { type RuntimeName, runtimeOfFile } from "@lab/checker";
import { fingerprintsIn } from "./fingerprints.ts";

/** The fingerprints of each model answer to an exercise, by language. They hold none of its text. */
export type Models = Readonly<Record<RuntimeName, readonly (readonly number[])[]>>;

/** The model answers among a lesson's files are `solution.py`, `solution-other.py` and the like. */
export function modelsOf(files: Readonly<Record<string, string>>): Models {
  const inLanguage = (runtime: RuntimeName) =>
    Object.entries(files)
      .filter(([name]) => name.startsWith("solution") && runtimeOfFile(name) === runtime)
      .map(([, text]) => fingerprintsIn(text, runtime));
  return { python: inLanguage("python"), typescript: inLanguage("typescript") };
}
