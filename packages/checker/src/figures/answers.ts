import * as z from "zod/mini";

const run = z.object({
  inputs: z.record(z.string(), z.string()),
  stdin: z.nullish(z.string()),
  output: z.string(),
});

const expectation = z.object({
  /** An index into `runs`. */
  run: z.number(),
  value: z.number(),
  why: z.string(),
  /** The answers that the statement lists after this one. */
  before: z.array(z.number()),
});

const figure = z.object({
  name: z.string(),
  centimetres: z.boolean(),
  signed: z.optional(z.boolean()),
  words: z.array(z.string()),
  expected: z.array(expectation),
  /** For each call of `settle`, how many expectations came before it. */
  settled: z.array(z.number()),
});

/** What a block's `lab.figure`s were told to expect, as either language's driver reports it. */
export const answers = z.object({ runs: z.array(run), figures: z.array(figure) });

export type Answers = z.infer<typeof answers>;
export type Figure = z.infer<typeof figure>;
export type Run = z.infer<typeof run>;
