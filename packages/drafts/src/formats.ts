// Every format so far, each read as today's drafts.
import { toUint8Array } from "js-base64";
import * as z from "zod/mini";
import { type Content, type Draft, isPath, REASONS } from "./draft.ts";

/** It is in every export. A change of shape takes the next number. */
export const FORMAT = 3;

const path = z.string().check(z.refine(isPath));
const best = z.number().check(z.gte(0), z.lte(1));
const bytes = z.pipe(
  z.object({ base64: z.base64() }),
  z.transform(({ base64 }) => toUint8Array(base64)),
);
const content: z.ZodMiniType<Content> = z.union([z.string(), bytes]);

function versionWith(file: z.ZodMiniType<Content>) {
  return z.object({
    source: z.string(),
    entry: z.exactOptional(path),
    files: z.exactOptional(z.record(path, file)),
    savedAt: z.iso.datetime({ offset: true }),
  });
}

const oldVersion = z.pipe(
  z.extend(versionWith(content), { passed: z.optional(z.literal(true)) }),
  z.transform(({ passed, ...version }) => ({
    ...version,
    reason: passed ? ("pass" as const) : ("unknown" as const),
  })),
);

/** Format 2 has whole copies of its files. Format 1 is the same, with only a main file. */
export const oldDraft: z.ZodMiniType<Draft> = z.extend(versionWith(content), {
  earlier: z.array(oldVersion),
  best,
});

/** Format 3 holds each file once, in this list. */
export const contentList: z.ZodMiniType<Content[]> = z.array(content);

/** In format 3, a version names each of its files by its place in `contents`. */
export function draftAmong(contents: readonly Content[]): z.ZodMiniType<Draft> {
  const file = z.pipe(
    z.int().check(z.gte(0), z.lt(contents.length)),
    z.transform((at) => contents[at] ?? ""),
  );
  const version = versionWith(file);
  return z.extend(version, {
    earlier: z.array(z.extend(version, { reason: z.enum(REASONS) })),
    best,
  });
}

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
