import { access, constants } from "node:fs/promises";
import { fileError } from "@lab/cli-kit/files.ts";
import { makeFolder } from "@lab/runtime/node";

/** Makes a folder, or says why nothing could be saved in it. */
export async function prepareFolder(folder: string): Promise<void> {
  try {
    await makeFolder(folder);
    // With the slash, a file in its place is "not a folder".
    await access(`${folder}/`, constants.W_OK);
  } catch (error) {
    throw fileError(folder, error);
  }
}
