import { InputError } from "@lab/text";
import * as z from "zod/mini";
import { MAX_LIMITS } from "../limits.ts";
import { readYaml } from "./yaml-file.ts";

/** The newest lesson format that this checker reads. */
const FORMAT = 1;

/** One string serves both languages. */
const phrase = z.union(
  [
    z.pipe(
      z.string(),
      z.transform((words: string) => ({ ru: words, en: words })),
    ),
    z.strictObject({ ru: z.string(), en: z.string() }),
  ],
  "text | { ru, en }",
);

const limit = (max: number) => z.exactOptional(z.number().check(z.positive(), z.maximum(max)));

const manifest = z.strictObject({
  format: z.literal(FORMAT),
  id: z.string().check(z.regex(/^[\p{L}\d][\p{L}\d_-]*$/u, "a-z, 0-9, _, -")),
  order: z.optional(z.number()),
  title: phrase,
  summary: z.optional(phrase),
  ideas: z._default(z.array(phrase), []),
  declares: z._default(z.array(z.string()), []),
  mode: z._default(z.enum(["strict", "lenient"]), "lenient"),
  limits: z.optional(
    z.strictObject({
      blockSeconds: limit(MAX_LIMITS.blockSeconds),
      totalSeconds: limit(MAX_LIMITS.totalSeconds),
      memoryMb: limit(MAX_LIMITS.memoryMb),
      outputKb: limit(MAX_LIMITS.outputKb),
      sourceKb: limit(MAX_LIMITS.sourceKb),
    }),
  ),
});

/** A lesson's `lesson.yaml`. */
export type Manifest = z.infer<typeof manifest>;

export function parseManifest(file: string, text: string): Manifest {
  const { value, lineOf } = readYaml(file, text, z.object({ format: z.number() }));
  if (value.format > FORMAT) {
    throw new InputError(
      {
        ru: `урок в формате ${value.format}, а эта версия lab читает формат ${FORMAT}; обновите её`,
        en: `the lesson is in format ${value.format}, and this lab reads format ${FORMAT}; update it`,
      },
      { file, line: lineOf(["format"]) },
    );
  }
  return readYaml(file, text, manifest).value;
}
