import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";

/** Makes a folder and its parents. Node's own `recursive` tries for ever in such places as `/proc`. */
export async function makeFolder(path: string, mode?: number): Promise<void> {
  const parent = dirname(path);
  if (parent !== path && !existsSync(parent)) await makeFolder(parent, mode);
  await mkdir(path, mode).catch((error) => {
    if (error.code !== "EEXIST") throw error;
  });
}
