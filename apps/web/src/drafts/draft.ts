import * as z from "zod/mini";

/** It is in every storage key and exported file. A change of shape takes the next number. */
export const FORMAT = 1;

const MAX_EARLIER = 10;

const version = z.object({ source: z.string(), savedAt: z.iso.datetime({ offset: true }) });

export const draftSchema = z.extend(version, {
  /** The texts that this one replaced other than by typing, the latest first. */
  earlier: z.array(version),
  /** The best share of the points so far: 1 once a check has passed. */
  best: z.number().check(z.gte(0), z.lte(1)),
});

export type Version = z.infer<typeof version>;
export type Draft = z.infer<typeof draftSchema>;

/** The draft after its text was typed over. */
export function edited(draft: Draft | undefined, source: string): Draft {
  return { earlier: [], best: 0, ...draft, source, savedAt: new Date().toISOString() };
}

/** `next`, with all of `previous` kept among its earlier versions. */
export function replacing(previous: Draft | undefined, next: Draft): Draft {
  if (!previous) return next;
  const { source, savedAt } = previous;
  const all = [{ source, savedAt }, ...previous.earlier, ...next.earlier];
  const earlier = all.filter(
    (each, at) =>
      each.source !== next.source && all.findIndex((other) => other.source === each.source) === at,
  );
  return {
    ...next,
    earlier: earlier.slice(0, MAX_EARLIER),
    best: Math.max(previous.best, next.best),
  };
}
