import * as z from "zod/mini";
import { PROBLEM_KINDS, type Problem } from "./problem.ts";
import type { Result } from "./protocol.ts";

/** How a run of a whole program ended. */
export interface Ending {
  /** Why it did not come to its end. Leaving by `exit()` is an end like any other. */
  readonly problem?: Problem | undefined;
  /** The status that it gave to `exit()`; 0 otherwise. */
  readonly status: number;
  /** What it wrote or changed, by its path from the entry's folder. */
  readonly files: Readonly<Record<string, Uint8Array>>;
}

const text = z.nullish(z.string());
const number = z.nullish(z.number());

const ending = z.object({
  problem: z.nullish(
    z.object({
      kind: z.enum(PROBLEM_KINDS),
      file: text,
      line: number,
      column: number,
      name: text,
      text,
      frames: z.nullish(
        z.array(z.object({ name: z.string(), file: z.string(), line: z.number() })),
      ),
    }),
  ),
  status: z._default(z.number(), 0),
  /** In Base64. The caller may write them out, so no path leads upwards. */
  files: z._default(
    z.record(z.string().check(z.regex(/^(?![\\/]|[a-z]:|(.*[\\/])?\.\.([\\/]|$))/is)), z.base64()),
    {},
  ),
});

/** Reads the result of the driver `run`. */
export function endingOf(result: Result | undefined): Ending {
  const parsed = ending.safeParse(result?.value).data;
  if (!parsed) return { problem: result?.problem ?? { kind: "crash" }, status: 0, files: {} };
  const bytes = (base64: string) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const files = Object.entries(parsed.files).map(([path, base64]) => [path, bytes(base64)]);
  const { problem, status } = parsed;
  return { problem: problem ?? undefined, status, files: Object.fromEntries(files) };
}
