import { type Phrase, phraseOf, verbatim } from "@lab/text";
import { useSay } from "../language/language.ts";
import { Note } from "./surfaces.tsx";

/** Says what went wrong in the reader's language, or shows nothing if nothing did. */
export function ErrorText({ error }: { error: Error | Phrase | undefined }) {
  const say = useSay();
  if (!error) return null;
  const phrase = error instanceof Error ? (phraseOf(error) ?? verbatim(error.message)) : error;
  return (
    <Note tone="bad" role="alert">
      {say(phrase)}
    </Note>
  );
}
