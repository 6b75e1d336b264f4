// Each draft has a key of its own in localStorage, so tabs on different drafts never collide.
// Workers have no localStorage, which keeps it from a learner's program.
import { type Draft, FORMAT, readDraft } from "@lab/gradebook/drafts";
import { useStore } from "@nanostores/react";
import { atom } from "nanostores";
import { course } from "../course/course.ts";
import { edited, isNewer, replacing } from "./versions.ts";

/** An older format's keys are read and left as they are: a tab of an old release may be open. */
const FORMATS = Array.from({ length: FORMAT }, (_, age) => FORMAT - age);

/** Storage is one for a whole host, so a course keeps its drafts under its own address. */
const SCOPE = course ? `${new URL(".", location.href).pathname}:` : "";

/** Format 1 is older than courses, and every site on a host opens its drafts. */
const prefixOf = (format: number) => `oop-lab:${format > 1 ? SCOPE : ""}drafts:${format}:`;
const keyOf = (format: number, name: string) => prefixOf(format) + name;

const drafts = atom<ReadonlyMap<string, Draft>>(new Map());
const atRisk = atom(false);
/** The drafts that storage refused, which only this tab's memory holds. */
const unsaved = new Set<string>();
/** What storage held for each draft when this tab last read or wrote it. */
const seen = new Map<string, string>();

const recordsOf = (name: string) => FORMATS.map((each) => localStorage.getItem(keyOf(each, name)));

/** The stored draft, unless this tab has seen it already. */
function unseen(name: string): Draft | undefined {
  const records = recordsOf(name);
  if (records.join() === seen.get(name)) return undefined;
  seen.set(name, records.join());
  let draft: Draft | undefined;
  for (const [age, record] of records.entries()) {
    if (record === null) continue;
    const read = readDraft(record, FORMAT - age);
    // A damaged record becomes the draft's text, so that its owner can still pick the code out.
    if (!draft) draft = read ?? edited(undefined, { source: record });
    else if (read && isNewer(read, draft)) draft = replacing(draft, read);
  }
  return draft;
}

function load(): void {
  try {
    const all = new Map(drafts.get());
    for (const key of Object.keys(localStorage)) {
      const prefix = FORMATS.map(prefixOf).find((each) => key.startsWith(each));
      const name = prefix && key.slice(prefix.length);
      const draft = name && !unsaved.has(name) && unseen(name);
      if (draft) all.set(name, draft);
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
    draft = replacing(unseen(name), draft);
    localStorage.setItem(keyOf(FORMAT, name), JSON.stringify(draft));
    seen.set(name, recordsOf(name).join());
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
