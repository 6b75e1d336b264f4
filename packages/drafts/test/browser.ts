// As much of a browser as the drafts use. Its storage can be made to refuse, and its tabs to sleep.
import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { openDB } from "idb";
import { vi } from "vitest";
import { Drafts } from "../src/browser/index.ts";

class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** A tab hears of another's writes only when a test calls its `sync`. */
class SilentChannel {
  postMessage() {}
}

/** A fresh profile. */
export function browser() {
  const database = new IDBFactory();
  vi.stubGlobal("indexedDB", database);
  vi.stubGlobal("localStorage", new Storage());
  vi.stubGlobal("BroadcastChannel", SilentChannel);
  const refuse = (isOn) => vi.stubGlobal("indexedDB", isOn ? undefined : database);
  return {
    refuse,
    async openTab(scope = "") {
      const tab = new Drafts(scope, () => undefined);
      await tab.loaded;
      return tab;
    },
    /** What the tab has not begun to save never reaches the database. */
    async kill(tab) {
      refuse(true);
      await tab.sync();
      refuse(false);
    },
    async storedFiles() {
      const opened = await openDB("oop-lab:drafts");
      const files = await opened.getAll("files");
      opened.close();
      return files;
    },
  };
}
