// In IndexedDB, where a file of any size fits and takes no room from the drafts.
import { createStore, entries, promisifyRequest } from "idb-keyval";
import { atom, map } from "nanostores";
import type { InputFile } from "./input-file.ts";

const store = createStore("oop-lab-files", "files");

/** The files that were opened or edited, by role. */
export const keptFiles = map<Record<string, InputFile | undefined>>({});

/** Whether storage has refused a file, which then lasts only as long as the tab. */
export const isUnsaved = atom(false);

async function load(): Promise<void> {
  keptFiles.set(Object.fromEntries(await entries<string, InputFile>(store)));
}

/** Settles once the files of earlier visits are in `keptFiles`, or cannot be had. */
export const filesLoaded: Promise<void> = load().catch(() => undefined);

/** Keeps a file in the place of its sample. With no file, the sample has its place again. */
export async function keepFile(role: string, file: InputFile | undefined): Promise<void> {
  keptFiles.setKey(role, file);
  try {
    await store("readwrite", (files) => {
      if (file) files.put(file, role);
      else files.delete(role);
      // Left to commit by itself, it would be lost to a reload just after a key.
      files.transaction.commit();
      return promisifyRequest(files.transaction);
    });
    isUnsaved.set(false);
  } catch {
    isUnsaved.set(true);
  }
}
