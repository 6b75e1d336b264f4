import type { Draft } from "@lab/drafts";
import { Drafts } from "@lab/drafts/browser";
import { useStore } from "@nanostores/react";
import { atom } from "nanostores";
import { siteScope } from "../course/course.ts";

const drafts = atom<ReadonlyMap<string, Draft>>(new Map());
const atRisk = atom(false);

/** This site's drafts. */
export const store: Drafts = new Drafts(siteScope, () => {
  drafts.set(store.all);
  atRisk.set(store.isRefused);
});

/** Every draft, by a name such as `<exercise>/python`. There are none until `store.loaded`. */
export const useDrafts = () => useStore(drafts);

/** Whether storage is full or blocked, so that closing the tab may lose work. */
export const useDraftsAtRisk = () => useStore(atRisk);

// A page that comes back from the history has missed what other tabs wrote.
addEventListener("pageshow", ({ persisted }) => persisted && store.sync());
addEventListener("beforeunload", (event) => {
  if (store.isOnlyInMemory) event.preventDefault();
});
