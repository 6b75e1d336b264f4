import type { Draft } from "@lab/drafts";

export interface Progress {
  readonly stage: "new" | "started" | "solved";
  /** The best share of the points, in either language. */
  readonly best: number;
  /** When it was last worked on, as ISO text; empty if never. */
  readonly savedAt: string;
}

export function progressOf(drafts: ReadonlyMap<string, Draft>, exercise: string): Progress {
  const own = [...drafts]
    .filter(([name]) => name.startsWith(`${exercise}/`))
    .map(([, draft]) => draft);
  const best = Math.max(0, ...own.map((draft) => draft.best));
  const savedAt =
    own
      .map((draft) => draft.savedAt)
      .sort()
      .at(-1) ?? "";
  return { stage: best === 1 ? "solved" : savedAt ? "started" : "new", best, savedAt };
}
