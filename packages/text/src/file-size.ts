import { InputError } from "./errors.ts";

/** The largest file that any reader takes: 64 MB. */
export const MAX_FILE_BYTES = 64 * 1024 * 1024;

/** Refuses a file that is too large. Call it with the size on disk, before reading. */
export function requireFileSize(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new InputError({
    ru: "файл больше 64 МБ, а это предел",
    en: "the file is over the limit of 64 MB",
  });
}
