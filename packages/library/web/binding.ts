import type { Book } from "@lab/library";

/** Equal books are bound alike, because the cloth and the height come from the key. */
export function binding(book: Book): { backgroundColor: string; height: string } {
  // This start gives the ready books hues far apart.
  let hash = 128;
  for (const letter of book.key) hash = (hash * 31 + letter.charCodeAt(0)) % 1_000_003;
  return { backgroundColor: `oklch(0.45 0.13 ${hash % 360})`, height: `${8 + (hash % 7) / 5}rem` };
}
