import { fork } from "node:child_process";
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import envPaths from "env-paths";
import type { FromGuest } from "../protocol.ts";
import type { Guest, Host } from "../sandbox.ts";
import { confinement } from "./confinement.ts";
import { endWithParent } from "./reaper.ts";
import { SnapshotCache } from "./snapshot-cache.ts";

export interface NodeHostOptions {
  /** Where the runtimes' files are: `runtime/` beside this module, or beside a bundle of it. */
  readonly runtimeFolder?: string;
  /** Where Python's snapshot is kept: `LAB_CACHE_DIR`, or else the user's cache folder. */
  readonly cacheFolder?: string;
}

function spawn(folder: string, onMessage: (message: FromGuest) => void): Guest {
  const child = fork(join(folder, "child.mjs"), {
    ...confinement(folder),
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    serialization: "advanced",
  });
  endWithParent(child);
  child.on("message", onMessage);
  child.on("error", ({ message }) => onMessage({ error: message }));
  child.on("exit", (status, signal) => {
    onMessage({ error: `it ended with ${signal ?? `status ${status}`}` });
  });
  return { send: (message) => child.send(message), end: () => child.kill("SIGKILL") };
}

/** Runs programs in confined child processes, none of which outlives this one. */
export function nodeHost({
  runtimeFolder = fileURLToPath(new URL("runtime", import.meta.url)),
  cacheFolder = process.env.LAB_CACHE_DIR || envPaths("oop-lab", { suffix: "" }).cache,
}: NodeHostOptions = {}): Host {
  const folder = realpathSync(runtimeFolder);
  const cache = new SnapshotCache(cacheFolder, join(folder, "child.mjs"));
  return {
    spawn: (onMessage) => spawn(folder, onMessage),
    loadSnapshot: () => cache.load(),
    saveSnapshot: (snapshot) => cache.save(snapshot),
  };
}
