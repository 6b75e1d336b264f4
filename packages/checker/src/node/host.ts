import { fileURLToPath } from "node:url";
import type { Host } from "@lab/runtime";
import { nodeHost as hostOf, type NodeHostOptions } from "@lab/runtime/node";

/** The runtime's own host, with `runtime/` beside this module as its folder by default. */
export function nodeHost({
  runtimeFolder = fileURLToPath(new URL("runtime", import.meta.url)),
  ...rest
}: NodeHostOptions = {}): Host {
  return hostOf({ runtimeFolder, ...rest });
}
