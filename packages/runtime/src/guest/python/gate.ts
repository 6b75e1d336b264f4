import { Halt } from "../halt.ts";
import type { HostFunction, Imports } from "./emscripten.ts";

const names = (list: string) => new Set(list.split(/\s+/));

/** These touch nothing but the interpreter's own memory. */
const HARMLESS = names(`_PyEM_TrampolineCall_JS clock_res_get emscripten_get_heap_max _tzset_js
  _timegm_js _mktime_js _localtime_js _gmtime_js environ_get environ_sizes_get fd_fdstat_get
  __syscall_getcwd`);

/** What is left of the system's interface answers "not permitted", as a real system might. */
const SYSTEM_CALL = /^(__syscall_|fd_|_m(un)?map_js|_msync_js)/;
const EPERM = 63;

/** Gives the interpreter's own answer to a call, or `undefined` to let it through. */
export type Rule = (...args: number[]) => number | Promise<number> | undefined;

/** The usual way for a system call to say no. */
export const REFUSED = -EPERM;

const ALWAYS: Readonly<Record<string, Rule>> = {
  _emscripten_system: () => REFUSED,
  getaddrinfo: () => -2,
  getnameinfo: () => -2,
  // `time.sleep` and the libc ask these first, to learn whether they could wait asynchronously.
  can_run_sync_js: () => 0,
  _maybe_poll_async: () => undefined,
  _try_fcntl64: () => undefined,
  exit: leave,
  proc_exit: leave,
  _abort_js: leave,
  __call_sighandler: leave,
  _emscripten_runtime_keepalive_clear: leave,
};

function leave(): never {
  throw new Halt({ kind: "exit" });
}

/**
 * WebAssembly reaches the world only through its imports, so they are all guarded in this one
 * place. Once the gate is closed, an import is refused unless it is harmless or has a rule. That
 * shuts off the whole JavaScript bridge, `system` and sockets, however a program gets at them.
 */
export class Gate {
  #rules: Readonly<Record<string, Rule>> | undefined;

  /** Wraps the imports in place, before the interpreter is instantiated. */
  guard(imports: Imports): void {
    for (const module of new Set([imports.env, imports.wasi_snapshot_preview1])) {
      for (const [name, value] of Object.entries(module ?? {})) {
        if (module && isFunction(value) && !HARMLESS.has(name)) {
          // Emscripten keeps a function's signature in its properties.
          module[name] = Object.assign(this.#wrap(name, value), value);
        }
      }
    }
  }

  close(rules: Readonly<Record<string, Rule>>): void {
    this.#rules = { ...ALWAYS, ...rules };
  }

  #wrap(name: string, original: HostFunction): HostFunction {
    let rule: Rule | undefined;
    return (...args) => {
      if (!this.#rules) return original(...args);
      rule ??= this.#rules[name];
      if (rule) return rule(...args) ?? original(...args);
      if (SYSTEM_CALL.test(name)) return name.startsWith("fd_") ? EPERM : REFUSED;
      throw new Halt({ kind: "forbidden", name });
    };
  }
}

function isFunction(value: unknown): value is HostFunction {
  return typeof value === "function";
}
