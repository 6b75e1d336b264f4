import { LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Frame } from "../../problem.ts";
import { TOP } from "./compiler/compile.ts";
import type { Script } from "./platform.ts";

/** Of a deep recursion, the frames that are kept at each end. */
const KEPT = 40;

/** Turns QuickJS's stacks, which count lines of compiled code, into the sources' frames. */
export class Stacks {
  readonly #scripts: { readonly script: Omit<Script, "code">; map?: TraceMap }[] = [];

  /** The name to evaluate the script by. */
  register({ file, mappings }: Omit<Script, "code">): string {
    return `script#${this.#scripts.push({ script: { file, mappings } }) - 1}`;
  }

  /** The outermost first. */
  framesIn(stack: string): Frame[] {
    const all = [...stack.matchAll(/^ +at (?:(.*) \()?script#(\d+):(\d+)(?::(\d+))?/gm)];
    const kept = all.length > 2 * KEPT ? all.toSpliced(KEPT, all.length - 2 * KEPT) : all;
    return kept.reverse().flatMap(([, name = "", number, line, column = 1]) => {
      const known = this.#scripts[Number(number)];
      if (!known) return [];
      const { file, mappings } = known.script;
      known.map ??= new TraceMap({ version: 3, sources: [file], names: [], mappings });
      const at = { line: Math.max(1, Number(line)), column: Math.max(0, Number(column) - 1) };
      const found =
        originalPositionFor(known.map, at).line ??
        originalPositionFor(known.map, { ...at, bias: LEAST_UPPER_BOUND }).line;
      return found ? [{ name: name === TOP ? "<module>" : name, file, line: found }] : [];
    });
  }
}
