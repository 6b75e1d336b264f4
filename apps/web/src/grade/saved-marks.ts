// Each class's manual marks have a key of their own in localStorage. Workers have no localStorage,
// which keeps the marks from a student's program.
import {
  type Intake,
  isSameClass,
  readSaved,
  SAVED_FORMAT,
  type Saved,
  signsOf,
} from "@lab/gradebook/model";
import { atom } from "nanostores";

const PREFIX = `oop-lab:marks:${SAVED_FORMAT}:`;
const NOTHING: Saved = { signs: [], best: "", outOf: "", typed: [] };

export const saved = atom(NOTHING);
/** Whether storage is full or blocked, so that closing the tab would lose the marks. */
export const isAtRisk = atom(false);

let key = "";

function stored(): [key: string, Saved][] {
  try {
    return Object.entries(localStorage).flatMap(([name, json]) => {
      const record = name.startsWith(PREFIX) && readSaved(json);
      return record ? [[name, record]] : [];
    });
  } catch {
    return [];
  }
}

/** Saves at once. */
export function save(change: Partial<Saved>): void {
  saved.set({ ...saved.get(), ...change });
  if (saved.get().signs.length === 0) return;
  try {
    localStorage.setItem(key, JSON.stringify(saved.get()));
    isAtRisk.set(false);
  } catch {
    isAtRisk.set(true);
  }
}

/** Brings back what was typed for this class, which is known by its work and not by its name. */
export function openMarks(intake: Intake): void {
  const signs = signsOf(intake);
  const open = saved.get();
  const latestFirst = stored().sort(([a], [b]) => Number(a < b) - Number(a > b));
  const known: [string, Saved][] = [[key, open], ...latestFirst];
  // A scale that was set before any work was dropped is meant for it.
  const fresh = open.signs.length === 0 && signs.length > 0 ? open : NOTHING;
  const [name, record] = known.find(([, each]) => isSameClass(each.signs, signs)) ?? [
    PREFIX + new Date().toISOString(),
    fresh,
  ];
  key = name;
  saved.set({ ...record, signs });
}

addEventListener("storage", (event) => {
  const record = event.key === key && readSaved(event.newValue ?? "");
  if (record) saved.set(record);
});
addEventListener("beforeunload", (event) => {
  if (isAtRisk.get()) event.preventDefault();
});
