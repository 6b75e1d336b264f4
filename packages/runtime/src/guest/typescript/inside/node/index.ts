import { timerGlobals } from "../event-loop.ts";
import { format, inspect } from "../inspect.ts";
import { partOf } from "../missing.ts";
import { assert, isDeepStrictEqual } from "./assert.ts";
import { EventEmitter } from "./events.ts";
import { fsIn } from "./fs.ts";
import { pathIn } from "./path.ts";
import { process } from "./process.ts";
import { readline } from "./readline.ts";

const sleep = (ms: number, value: unknown) =>
  new Promise((wake) => timerGlobals.setTimeout(wake, ms, value));

const MODULES = new Map<string, (folder: string) => unknown>(
  Object.entries({
    assert: () => assert,
    "assert/strict": () => assert.strict,
    events: () => partOf("events", EventEmitter),
    fs: fsIn,
    "fs/promises": (folder: string) => fsIn(folder).promises,
    os: () => partOf("os", { EOL: "\n" }),
    path: pathIn,
    perf_hooks: () => partOf("perf_hooks", { performance }),
    process: () => process,
    readline: () => readline,
    "readline/promises": () => readline,
    "timers/promises": () => partOf("timers/promises", { setTimeout: sleep }),
    url: () => partOf("url", { fileURLToPath: (url: string) => url.replace("file://", "") }),
    util: () => partOf("util", { format, inspect, isDeepStrictEqual }),
  }),
);

/** One of Node's own modules, if it is here. `folder` is the working folder. */
export function builtIn(specifier: string, folder: string): unknown {
  return MODULES.get(specifier.replace(/^node:/, ""))?.(folder);
}
