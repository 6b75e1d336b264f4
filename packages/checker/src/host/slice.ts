// Which steps of the transcript a failure depends on.
import { COMPARISONS, inPlaceSign, SIGNS } from "./operators.ts";
import type { Things } from "./things.ts";
import type { Step } from "./transcript.ts";
import type { Id } from "./wire.ts";

/** What the failed assert reads: the results of these steps, and these things, once for each use. */
export interface Needs {
  readonly steps: readonly Step[];
  readonly ids: readonly Id[];
}

const CHANGING_USES = ["call", "invoke", "set", "delete", "edit"];
const CHANGING_OPERATORS = ["next", "setitem", "delitem", "enter", "exit"];

/** Such as `+=`. */
export const isInPlace = ({ use }: Step): boolean =>
  use[0] === "operate" && inPlaceSign(use[1]) !== undefined;

export const isArithmetic = ({ use }: Step): boolean =>
  use[0] === "operate" && (use[1] in SIGNS || use[1] === "neg");

function changesRightProgram(step: Step): boolean {
  const { use, answer } = step;
  if (answer[0] === "missing") return false;
  if (use[0] === "operate") return isInPlace(step) || CHANGING_OPERATORS.includes(use[1]);
  return CHANGING_USES.includes(use[0]);
}

const isComparison = ({ use }: Step) => use[0] === "operate" && use[1] in COMPARISONS;

const changesWrongProgram = (step: Step) =>
  changesRightProgram(step) || isArithmetic(step) || isComparison(step);

/**
 * Ever larger guesses, each in order: what was done to the objects that the failure is about; then
 * the operators on them too; and then all of that for every object, since a class may share state.
 */
export function* slices(all: readonly Step[], needs: Needs, things: Things): Generator<Step[]> {
  // A result is settled once its step is done, but a thing may change until the assert.
  const last = all.findLastIndex((step) => needs.steps.includes(step));
  const steps = needs.ids.length > 0 ? all : all.slice(0, last + 1);
  const origins = new Map<Id, Step>();
  for (const step of steps.toReversed())
    for (const id of step.outputs.keys()) origins.set(id, step);
  const isObject = (id: Id) =>
    !things.classes.has(id) && !things.lineageOf(["ref", id])[0]?.isCallable;

  function sliceOf(matters: (step: Step, isRelated: boolean) => boolean): Step[] {
    const chosen = new Set<Step>();
    const related = new Set<Id>();

    function need(id: Id): void {
      if (isObject(id)) related.add(id);
      const origin = origins.get(id);
      if (origin) choose(origin);
    }

    function choose(step: Step): void {
      if (chosen.has(step)) return;
      chosen.add(step);
      step.inputs.forEach(need);
    }

    needs.steps.forEach(choose);
    needs.ids.forEach(need);
    let size: number;
    do {
      size = chosen.size + related.size;
      for (const step of steps) {
        const isRelated = step.inputs.some((id) => related.has(id));
        if (matters(step, isRelated)) choose(step);
        // What an object holds is a part of it.
        const parts = isRelated && step.use[0] === "get" ? step.outputs.keys() : [];
        for (const id of parts) related.add(id);
      }
    } while (size < chosen.size + related.size);
    return steps.filter((step) => chosen.has(step));
  }

  yield sliceOf((step, isRelated) => isRelated && changesRightProgram(step));
  yield sliceOf((step, isRelated) => isRelated && changesWrongProgram(step));
  yield sliceOf(changesWrongProgram);
}
