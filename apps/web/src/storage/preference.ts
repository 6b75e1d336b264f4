import { useSyncExternalStore } from "react";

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
  const listeners = new Set<() => void>();
  const subscribe = (listener: () => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  let current = usual;
  try {
    current = values.find((value) => value === localStorage.getItem(key)) ?? usual;
  } catch {
    // Storage is blocked.
  }
  return {
    use: () => useSyncExternalStore(subscribe, () => current),
    set(value) {
      current = value;
      for (const listener of listeners) listener();
      try {
        localStorage.setItem(key, value);
      } catch {
        // Only drafts are worth a warning.
      }
    },
  };
}
