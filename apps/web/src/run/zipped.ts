import { strToU8, zipSync } from "fflate";

/** A zip of these files, by path. */
export function zipped(files: readonly (readonly [string, string | Uint8Array])[]): Uint8Array {
  const bytes = files.map(([path, file]) => [
    path,
    typeof file === "string" ? strToU8(file) : file,
  ]);
  return zipSync(Object.fromEntries(bytes));
}
