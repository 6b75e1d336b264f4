import type { Host } from "../host.ts";
import type { RuntimeName } from "../program.ts";
import type { FromGuest } from "../protocol.ts";

interface Downloaded {
  readonly runtime: RuntimeName;
  readonly downloaded: number;
}

export interface BrowserHostOptions {
  /** Called as a starting runtime's files arrive, with their bytes so far, uncompressed. */
  readonly onDownload?: (runtime: RuntimeName, bytes: number) => void;
}

/** Whether a Python program can wait for an answer in this browser. TypeScript's timers always can. */
export const canWait = (): boolean => "Suspending" in WebAssembly;

/**
 * Runs programs in workers. `runtimeFolder` is the address of a copy of this package's
 * `dist/sandbox/`, on the page's own origin and with a slash at its end.
 */
export function browserHost(runtimeFolder: URL, { onDownload }: BrowserHostOptions = {}): Host {
  // Kept for the life of the page: a worker that had to be ended is replaced in a moment.
  const saved = new Map<string | undefined, Uint8Array>();
  return {
    spawn(onMessage) {
      const worker = new Worker(new URL("worker.js", runtimeFolder), { type: "module" });
      worker.onmessage = ({ data }: MessageEvent<FromGuest | Downloaded>) => {
        if (!("downloaded" in data)) onMessage(data);
        else onDownload?.(data.runtime, data.downloaded);
      };
      worker.onerror = (event) => {
        // Or the page would report it too, as an error of its own.
        event.preventDefault();
        onMessage({ error: event.message || "the worker did not load" });
      };
      return {
        send: (message) => worker.postMessage(message),
        end: () => worker.terminate(),
      };
    },
    loadSnapshot: async (version) => saved.get(version),
    async saveSnapshot(snapshot, version) {
      saved.set(version, snapshot);
    },
  };
}
