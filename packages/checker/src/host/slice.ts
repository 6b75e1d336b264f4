// Which steps of the transcript a failure depends on.
import type { Things } from "./things.ts";
import type { Step } from "./transcript.ts";
import type { Id } from "./wire.ts";

const CHANGING = /^(call|invoke|set|delete|edit)$/;
const CHANGING_OPERATORS = /^(i(?!nt|ndex|nvert|ter)|next|setitem|delitem|enter|exit)/;
const ARITHMETIC = /^(add|sub|mul|truediv|floordiv|mod|pow|neg)$/;

/** Whether a right program may be changed by it. */
export const mayChange = ({ use, answer }: Step): boolean =>
  answer[0] !== "missing" &&
  (CHANGING.test(use[0]) || (use[0] === "operate" && CHANGING_OPERATORS.test(use[1])));

/** A wrong one may be changed by these too. */
export const isArithmetic = ({ use }: Step) => use[0] === "operate" && ARITHMETIC.test(use[1]);

/**
 * Ever larger guesses, each in order: what was done to the objects that the failure is about; then
 * the arithmetic on them too; and then all of that for every object, since a class may share state.
 */
export function* slices(
  steps: readonly Step[],
  asked: readonly Step[],
  ids: readonly Id[],
  things: Things,
): Generator<Step[]> {
  const isObject = (id: Id) =>
    !things.classes.has(id) && !things.lineageOf(["ref", id])[0]?.isCallable;
  const origins = new Map(
    steps.toReversed().flatMap((step) => [...step.outputs.keys()].map((id) => [id, step])),
  );
  const lastWorked = steps.findLast((step) => asked.includes(step))?.count ?? 0;

  function sliceOf(counts: (step: Step) => boolean, isAll: boolean): Step[] {
    const [chosen, related] = [new Set<Step>(), new Set<Id>()];
    const need = (id: Id) => {
      if (isObject(id)) related.add(id);
      const origin = origins.get(id);
      if (origin) choose(origin);
    };
    const choose = (step: Step) => {
      if (chosen.has(step)) return;
      chosen.add(step);
      for (const id of step.inputs) need(id);
    };
    for (const step of asked) choose(step);
    for (const id of ids) need(id);
    for (let size = -1; size !== chosen.size + related.size; ) {
      size = chosen.size + related.size;
      for (const step of steps) {
        if (ids.length === 0 && step.count > lastWorked) break;
        if (!isAll && !step.inputs.some((id) => related.has(id))) continue;
        if (counts(step)) choose(step);
        // What an object holds is a part of it.
        if (step.use[0] === "get") for (const id of step.outputs.keys()) related.add(id);
      }
    }
    return steps.filter((step) => chosen.has(step));
  }

  const orArithmetic = (step: Step) => mayChange(step) || isArithmetic(step);
  yield sliceOf(mayChange, false);
  yield sliceOf(orArithmetic, false);
  yield sliceOf(orArithmetic, true);
}
