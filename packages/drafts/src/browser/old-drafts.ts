// Formats 1 and 2 kept each draft under a key of localStorage. The keys are left as they are: a tab
// of an older release may be open.
import type { Draft } from "../draft.ts";
import { oldDraft, parseJson } from "../formats.ts";
import { hashOf } from "./rows.ts";

export interface OldDraft {
  readonly name: string;
  /** Another one, if an older release writes to the draft again. */
  readonly hash: string;
  read(): Draft;
}

/** A damaged record becomes a draft's text, so that its owner can still pick the code out. */
function read(json: string): Draft {
  const raw = { source: json, savedAt: new Date().toISOString(), earlier: [], best: 0 };
  return oldDraft.safeParse(parseJson(json)).data ?? raw;
}

/** Throws if localStorage is blocked. */
export function oldDrafts(scope: string): OldDraft[] {
  // Format 1 is older than courses, and every site on a host opens its drafts.
  return ["oop-lab:drafts:1:", `oop-lab:${scope}drafts:2:`].flatMap((prefix) =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .map((key) => {
        const json = localStorage.getItem(key) ?? "";
        return { name: key.slice(prefix.length), hash: hashOf(key + json), read: () => read(json) };
      }),
  );
}
