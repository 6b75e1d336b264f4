import { type Change, changesIn } from "./changes.ts";
import { callOf } from "./moves.ts";
import { type Names, namesIn } from "./names.ts";
import { advance, type Box, type Picture, type Step, type Trace } from "./trace.ts";

/** All that is known at one step. */
export interface Moment {
  readonly at: number;
  readonly step: Step;
  readonly before: Step | undefined;
  readonly picture: Picture;
  readonly names: Names;
  /** The boxes that the step before did not have. The first step has nothing to differ from. */
  readonly made: ReadonlySet<string>;
  /** What differs in the other boxes. */
  readonly changes: readonly Change[];
  /** How the method that is running was found. */
  readonly lookup: Step["lookup"];
}

export function momentAt(trace: Trace, at: number): Moment {
  const [before, step] = [trace.steps[at - 1], trace.steps[at]];
  if (!step) throw new RangeError(`there is no step ${at}`);
  const earlier = new Map<string, Box>();
  for (const each of trace.steps.slice(0, at)) advance(earlier, each);
  const picture = new Map(earlier);
  advance(picture, step);
  // A call's box may be in the place of one that has just ended.
  const entered = step.event === "call" || step.event === "resume" ? step.frames.at(-1) : undefined;
  const isNew = (id: string, { title }: Box) => id === entered || earlier.get(id)?.title !== title;
  const drawn = before ? Object.entries(step.drawn) : [];
  return {
    ...{ at, step, before, picture },
    names: namesIn(picture, step.frames.at(-1)),
    made: new Set(drawn.filter(([id, box]) => isNew(id, box)).map(([id]) => id)),
    changes: drawn.flatMap(([id, box]) =>
      isNew(id, box) ? [] : changesIn(id, earlier.get(id), box),
    ),
    lookup: callOf(trace, at)?.lookup,
  };
}
