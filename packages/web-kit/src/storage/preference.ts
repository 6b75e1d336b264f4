import { persistentAtom } from "@nanostores/persistent";
import { atom, type WritableAtom } from "nanostores";

/** One of `values`, remembered between visits where storage allows, and for this visit anyhow. */
export function preference<T extends string>(
  name: string,
  values: readonly T[],
  usual: T,
): WritableAtom<T> {
  const stored = persistentAtom<T>(`oop-lab:${name}`, usual, {
    listen: false,
    encode: String,
    decode: (text: string) => values.find((value) => value === text) ?? usual,
  });
  // A persistent atom refuses a value that full storage has no room for.
  const chosen = atom(stored.get());
  chosen.listen((value) => {
    try {
      stored.set(value);
    } catch {
      // Only drafts are worth a warning.
    }
  });
  return chosen;
}
