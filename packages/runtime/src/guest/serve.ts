import type { FromGuest, Request, Start, ToGuest } from "../protocol.ts";

/** A language's interpreter, inside the sandbox. */
export interface Runtime {
  /** Whether it must be thrown away after the present submission. */
  readonly spent: boolean;
  /** What the host may keep to make the next start quicker. */
  readonly snapshot?: Uint8Array | undefined;
  /** Whatever must be awaited before `answer`. */
  prepare?(request: Request): Promise<void>;
  /** An `Outcome`, which the host validates: the learner's code had a hand in it. */
  answer(request: Request): unknown;
}

/** What differs between a child process and a browser's worker. */
export interface GuestHost {
  /** Where the runtimes' files are. */
  readonly folder: URL;
  readFile(url: URL): Promise<BufferSource>;
}

async function start({ runtime, snapshot }: Start, host: GuestHost): Promise<Runtime> {
  if (runtime === "python") {
    const { PythonRuntime } = await import("./python/runtime.ts");
    return PythonRuntime.start(host.folder, snapshot);
  }
  const { TypeScriptRuntime } = await import("./typescript/runtime.ts");
  return TypeScriptRuntime.start(await host.readFile(new URL("quickjs.wasm", host.folder)));
}

/** The sandbox's side of the conversation: one reply to each message. */
export function serve(host: GuestHost): (message: ToGuest) => Promise<FromGuest> {
  let runtime: Runtime | undefined;
  return async (message) => {
    try {
      if (message.kind === "start") {
        runtime = await start(message, host);
        return { snapshot: runtime.snapshot };
      }
      if (!runtime) return { error: "the runtime was not started" };
      await runtime.prepare?.(message);
      const outcome = runtime.answer(message);
      return { outcome, spent: runtime.spent };
    } catch (error) {
      return { error: String(error) };
    }
  };
}
