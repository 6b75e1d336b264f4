// Each draft has a key of its own in localStorage, so tabs on different drafts never collide.
// Workers have no localStorage, which keeps it from a learner's program.
import { useStore } from "@nanostores/react";
import { atom } from "nanostores";
import { type Draft, draftSchema, edited, FORMAT, replacing } from "./draft.ts";

const PREFIX = `oop-lab:drafts:${FORMAT}:`;

const drafts = atom<ReadonlyMap<string, Draft>>(new Map());
const atRisk = atom(false);
/** The drafts that storage refused, which only this tab's memory holds. */
const unsaved = new Set<string>();
/** What storage held when this tab last read or wrote it. */
const seen = new Map<string, string>();

/** A damaged record becomes the draft's text, so that its owner can still pick the code out. */
function parse(stored: string): Draft {
  try {
    return draftSchema.parse(JSON.parse(stored));
  } catch {
    return edited(undefined, stored);
  }
}

function load(): void {
  try {
    const all = new Map(drafts.get());
    for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX))) {
      const [name, stored] = [key.slice(PREFIX.length), localStorage.getItem(key)];
      if (stored === null || stored === seen.get(name) || unsaved.has(name)) continue;
      seen.set(name, stored);
      all.set(name, parse(stored));
    }
    drafts.set(all);
  } catch {
    atRisk.set(true);
  }
}

/** Saves at once. Whatever another tab wrote unseen is kept as an earlier version. */
export function changeDraft(name: string, change: (draft: Draft | undefined) => Draft): void {
  let draft = change(drafts.get().get(name));
  try {
    const stored = localStorage.getItem(PREFIX + name);
    if (stored !== null && stored !== seen.get(name)) draft = replacing(parse(stored), draft);
    const text = JSON.stringify(draft);
    localStorage.setItem(PREFIX + name, text);
    seen.set(name, text);
    unsaved.delete(name);
  } catch {
    unsaved.add(name);
  }
  drafts.set(new Map(drafts.get()).set(name, draft));
  atRisk.set(unsaved.size > 0);
}

/** Every draft, by a name such as `<exercise>/python`. */
export const useDrafts = () => useStore(drafts);

/** Whether storage is full or blocked, so that closing the tab would lose work. */
export const useDraftsAtRisk = () => useStore(atRisk);

load();
addEventListener("storage", load);
// A page that comes back from the history has missed what other tabs wrote.
addEventListener("pageshow", load);
addEventListener("beforeunload", (event) => {
  if (unsaved.size > 0) event.preventDefault();
});
