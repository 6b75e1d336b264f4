import { type Phrase, phraseOf } from "@lab/text";
import { useSay } from "../language/language.ts";
import { Note } from "./surfaces.tsx";

export type Attempt<T> =
  | { readonly value: T; readonly error?: undefined }
  | { readonly value?: undefined; readonly error: Error };

/** Runs a model. A refusal meant for people comes back as `error`; a bug is thrown on. */
export function attempt<T>(work: () => T): Attempt<T> {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof Error && phraseOf(error)) return { error };
    throw error;
  }
}

/** Says what went wrong in the reader's language, or shows nothing if nothing did. */
export function ErrorText({ error }: { error: Error | Phrase | undefined }) {
  const say = useSay();
  if (!error) return null;
  const phrase =
    error instanceof Error ? (phraseOf(error) ?? { ru: error.message, en: error.message }) : error;
  return (
    <Note tone="bad" role="alert">
      {say(phrase)}
    </Note>
  );
}
