import { phraseOf } from "@lab/text";

type Attempt<T> =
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

/** Whatever was thrown, as `ErrorText` takes it. */
export const asError = (thrown: unknown): Error =>
  thrown instanceof Error ? thrown : new Error(String(thrown));
