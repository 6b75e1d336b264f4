import type { Host } from "../sandbox.ts";

/**
 * Runs programs in workers. `runtimeFolder` is the address of a copy of this package's
 * `dist/runtime/`, on the page's own origin and with a slash at its end.
 */
export function browserHost(runtimeFolder: URL): Host {
  // Kept for the life of the page: a worker that had to be ended is replaced in a moment.
  let saved: Uint8Array | undefined;
  return {
    spawn(onMessage) {
      const worker = new Worker(new URL("worker.js", runtimeFolder), { type: "module" });
      worker.onmessage = ({ data }) => onMessage(data);
      worker.onerror = ({ message }) => onMessage({ error: message || "the worker did not load" });
      return { send: (message) => worker.postMessage(message), end: () => worker.terminate() };
    },
    loadSnapshot: async () => saved,
    async saveSnapshot(snapshot) {
      saved = snapshot;
    },
  };
}
