import { once } from "node:events";
import { realpath } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { watch } from "chokidar";

/** An editor's save is a burst of events: a truncation and a write, or a rename. */
const SETTLE_MS = 40;

/**
 * Calls `work` now and after each save of a file in `paths`, until the process ends. A save aborts
 * the call before it. Folders are watched, not files, since many editors save by renaming.
 */
export async function onEachSave(
  paths: readonly string[],
  work: (signal: AbortSignal) => void,
): Promise<void> {
  const targets = await Promise.all(paths.map((path) => realpath(path).catch(() => resolve(path))));
  const folders = targets.map((target) => dirname(target));
  const isWatched = (path: string) =>
    [...folders, ...targets].includes(resolve(path)) || targets.includes(dirname(resolve(path)));
  let current = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const watcher = watch(folders, { ignoreInitial: true, ignored: (path) => !isWatched(path) });
  watcher.on("all", () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      current.abort();
      current = new AbortController();
      work(current.signal);
    }, SETTLE_MS);
  });
  await once(watcher, "ready");
  work(current.signal);
}
