import type { Problem } from "@lab/runtime";
import * as z from "zod/mini";

const row = z.pipe(
  z.tuple([
    /** A `default` belongs to the `method` above it. A `member` of a set has no name. */
    z.enum(["name", "item", "member", "method", "property", "default", "result"]),
    z.string(),
    z.string(),
    z.nullable(z.string()),
  ]),
  z.transform(([kind, name, text, target]) => ({ kind, name, text, target: target ?? undefined })),
);

const ids = z._default(z.array(z.string()), []);

const box = z.object({
  kind: z.enum(["frame", "object", "class"]),
  title: z.string(),
  rows: z.array(row),
  /** How many rows were left out. */
  more: z.number(),
  /** An object's class, if it is one of the program's. */
  class: z.nullish(z.string()),
  /** A class's bases by name, and the ids of those that are the program's. */
  bases: ids,
  parents: ids,
  /** A class and its ancestors in the program, in the order that Python searches them. */
  lineage: ids,
});

/** The event that the recorder sends for each step. */
export const stepEvent = z.object({
  /** A `line` is about to run. Every other event has just happened. */
  event: z.enum(["line", "call", "return", "yield", "resume", "raise", "end"]),
  file: z.string(),
  /** The first and the last line of the statement. */
  lines: z.tuple([z.number(), z.number()]),
  /** How many of the program's calls are under way, counting each module's own code as one. */
  depth: z.number(),
  /** The boxes of the modules, and then of the calls, the innermost last. */
  frames: z.array(z.string()),
  callsLeftOut: z.number(),
  objectsLeftOut: z.number(),
  /** The boxes that are new or different, and those that are no more. */
  drawn: z.record(z.string(), box),
  gone: z.array(z.string()),
  error: z.nullish(z.string()),
  /** The expression that is waiting for this call. */
  caller: z.optional(
    z.object({
      file: z.string(),
      line: z.number(),
      column: z.number(),
      length: z.number(),
      text: z.string(),
    }),
  ),
  /** How a call found its method: from its `object`, by `super`, or in a class that it `named`. */
  lookup: z.nullish(
    z.object({
      method: z.string(),
      way: z.enum(["object", "super", "named"]),
      /** The classes that were searched. The last has the method. */
      path: z.array(z.string()),
      receiver: z.nullable(z.string()),
    }),
  ),
});

/** A variable, an attribute, an item or a method. One that holds an object has a `target`. */
export type Row = z.infer<typeof row>;
export type Box = z.infer<typeof box>;

/** `printed` is the length of the output so far. */
export type Step = z.infer<typeof stepEvent> & { readonly printed: number };

/** The boxes of one moment, by id. An object's id, such as `#3`, is fit to show. */
export type Picture = ReadonlyMap<string, Box>;

/** One run of a program. */
export interface Trace {
  readonly steps: readonly Step[];
  readonly output: string;
  /** The recording ended first: at its limit of `steps`, or at an `input` that has no answer yet. */
  readonly cut?: "steps" | "input" | undefined;
  readonly problem?: Problem | undefined;
}

/** Brings `picture` from the step before up to `step`. */
export function advance(picture: Map<string, Box>, { drawn, gone }: Step): void {
  for (const id of gone) picture.delete(id);
  for (const [id, box] of Object.entries(drawn)) picture.set(id, box);
}
