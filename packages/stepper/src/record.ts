import { endingOf, type Library, type Program, type Runner } from "@lab/runtime";
import * as z from "zod/mini";
import { type Step, stepEvent, type Trace } from "./trace.ts";

const sources = import.meta.glob<string>("./**/*.py", {
  base: "../python",
  query: "?raw",
  import: "default",
  eager: true,
});

const RECORDER: Library = {
  name: "lab_stepper",
  files: async () =>
    Object.fromEntries(Object.entries(sources).map(([path, text]) => [path.slice(2), text])),
};

/** The recorder's work counts as the program's, and at the limit of objects it is most of it. */
const ALLOWANCE = { seconds: 30, outputBytes: 2 ** 20 };

const outcome = z.object({ cut: z.enum(["steps", "input"]) });

export interface RecordOptions {
  /** The lines of input, and perhaps a null for its end. The recording stops if it wants more. */
  readonly answers?: readonly (string | null)[] | undefined;
  /** Seeds `random`, so that a recording with one more answer repeats the one before. */
  readonly seed?: number | undefined;
  /** The recording starts when the entry's own code comes to this line. */
  readonly fromLine?: number | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Called at each step. `soFar` gives a trace of what there is, for one who will wait no longer. */
  readonly onProgress?: ((steps: number, soFar: () => Trace) => void) | undefined;
}

/** Runs a Python program, and keeps every step. */
export async function record(
  runner: Runner,
  program: Program,
  { answers = [], seed = 0, fromLine = 0, signal, onProgress }: RecordOptions = {},
): Promise<Trace> {
  let steps: Step[] = [];
  let output = "";
  const [result] = await runner.perform(program, RECORDER.name, [{ answers, seed, fromLine }], {
    allowance: ALLOWANCE,
    libraries: [RECORDER],
    signal,
    onEvent(event) {
      // A sandbox that was lost starts over.
      if (event.kind === "begin") [steps, output] = [[], ""];
      if (event.kind === "output") output += String(event.text);
      const step = event.kind === "step" && stepEvent.safeParse(event).data;
      if (!step) return;
      steps.push({ ...step, printed: output.length });
      onProgress?.(steps.length, () => ({ steps: [...steps], output, cut: "steps" }));
    },
  });
  const cut = outcome.safeParse(result?.value).data?.cut;
  return { steps, output, cut, problem: cut ? undefined : endingOf(result).problem };
}
