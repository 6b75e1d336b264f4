import * as z from "zod/mini";

/** It is in the site's storage keys and in every export. A change of shape takes the next number. */
export const FORMAT = 2;

/** Whether a solution may have such a file: with `/` between folders, and never leading out. */
export function isPath(text: string): boolean {
  return text.split("/").every((part) => !/^\.{0,2}$|[\\\p{Cc}]/u.test(part));
}

const savedAt = z.iso.datetime({ offset: true });
/** The best share of the points so far: 1 once a check has passed. */
const best = z.number().check(z.gte(0), z.lte(1));
const path = z.string().check(z.refine(isPath));

const text = z.object({ source: z.string(), savedAt });
const format1 = z.extend(text, { earlier: z.array(text), best });

const version = z.extend(text, {
  entry: z.exactOptional(path),
  files: z.exactOptional(z.record(path, z.union([z.string(), z.object({ base64: z.base64() })]))),
  passed: z.exactOptional(z.literal(true)),
});
const format2 = z.extend(version, { earlier: z.array(version), best });

/** A file's text, or the bytes of a picture or a sound. */
export type Content = string | { readonly base64: string };

/** A solution as the site keeps it. */
export interface Work {
  /** The text of the entry: the file that is run. */
  readonly source: string;
  /** The entry's path, unless it has the usual name. */
  readonly entry?: string;
  /** The other files, by path. */
  readonly files?: Readonly<Record<string, Content>>;
}

/** A solution as it was at some time. */
export interface Version extends Work {
  readonly savedAt: string;
  /** Marks an earlier version that passed its checks. */
  readonly passed?: true;
}

/** A learner's work on one exercise in one language. */
export interface Draft extends Version {
  /** The versions that were kept along the way, the latest first. */
  readonly earlier: readonly Version[];
  /** The best share of the points so far: 1 once a check has passed. */
  readonly best: number;
}

/** How each format reads as today's. Format 1 is a solution of one file, with no pass marked. */
export const SCHEMAS: ReadonlyMap<number, z.ZodMiniType<Draft>> = new Map<
  number,
  z.ZodMiniType<Draft>
>([
  [1, format1],
  [2, format2],
]);

/** One stored draft of any format so far, or `undefined` if it is damaged. */
export function readDraft(json: string, format: number): Draft | undefined {
  return SCHEMAS.get(format)?.safeParse(parseJson(json)).data;
}

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
