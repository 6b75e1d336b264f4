import { Store, useStore } from "./store.ts";

export interface Preference<T> {
  use(): T;
  set(value: T): void;
}

/** One of `values`, remembered between visits where storage allows, and for this visit anyhow. */
export function preference<T extends string>(
  name: string,
  values: readonly T[],
  usual: T,
): Preference<T> {
  const key = `oop-lab:${name}`;
  const store = new Store(usual);
  try {
    store.set(values.find((value) => value === localStorage.getItem(key)) ?? usual);
  } catch {
    // Storage is blocked.
  }
  return {
    use: () => useStore(store),
    set(value) {
      store.set(value);
      try {
        localStorage.setItem(key, value);
      } catch {
        // Only drafts are worth a warning.
      }
    },
  };
}
