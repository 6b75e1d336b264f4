import type { Request } from "../../protocol.ts";
import { Halt } from "../halt.ts";
import type { Runtime } from "../serve.ts";
import { alarmRule } from "./alarm.ts";
import { boot, type Interpreter } from "./boot.ts";
import { Disk } from "./disk.ts";
import { Gate } from "./gate.ts";
import { Heap } from "./heap.ts";

const RECURSION_LIMIT = 1000;

/** Recursion through C, as in `__str__`, can overflow the host's stack before Python notices. */
const SAFE_RECURSION_LIMIT = 120;

/** CPython in WebAssembly, which is put back as it started before each submission. */
export class PythonRuntime implements Runtime {
  spent = false;
  readonly snapshot: Uint8Array | undefined;
  readonly #interpreter: Interpreter;
  readonly #disk: Disk;
  readonly #heap: Heap;
  #used = false;
  #touched = false;
  #memoryBytes = 0;
  #entropy = 1;

  static async start(folder: URL, snapshot?: Uint8Array): Promise<PythonRuntime> {
    const gate = new Gate();
    return new PythonRuntime(await boot(folder, gate, snapshot), gate);
  }

  private constructor(interpreter: Interpreter, gate: Gate) {
    this.#interpreter = interpreter;
    this.snapshot = interpreter.snapshot;
    this.#disk = new Disk(interpreter.wasm);
    this.#heap = new Heap(interpreter.wasm);
    gate.close({
      ...this.#disk.rules(),
      _Py_CheckEmscriptenSignals_Helper: alarmRule(interpreter.wasm, interpreter.deadline),
      emscripten_resize_heap: (size = 0) => this.#grow(size >>> 0),
      random_get: (start = 0, length = 0) => this.#fillRandomly(start, length),
    });
  }

  answer(request: Request): unknown {
    if (request.kind === "run") this.#memoryBytes = request.memoryBytes;
    for (const recursionLimit of [RECURSION_LIMIT, SAFE_RECURSION_LIMIT]) {
      try {
        return this.#attempt(request, recursionLimit);
      } catch (error) {
        // The copy of the heap mends it well enough for this submission, but for no other.
        this.spent = this.#touched = true;
        if (error instanceof Halt) return { problem: error.problem };
        if (!isStackOverflow(error)) return { problem: { kind: "crash", text: String(error) } };
      }
    }
    return { problem: { kind: "recursion" } };
  }

  #attempt(request: Request, recursionLimit: number): unknown {
    // Blocks of one submission share a heap unless they imported something or used a file: without
    // that, they have nothing in common to change.
    const isNext = request.kind === "compile" || request.fresh;
    if (this.#used && (isNext || this.#touched || this.#disk.touched)) {
      this.#heap.restore();
      this.#disk.reset();
    }
    this.#used = true;
    this.#entropy = 1;
    this.#disk.allow(request.kind === "run" ? request.outputBytes : 0);
    const { touched, ...outcome } = JSON.parse(
      this.#call(JSON.stringify({ ...request, recursionLimit })),
    );
    this.#touched = touched !== false;
    const text = this.#disk.output;
    return text && !outcome.printed ? { ...outcome, printed: { text } } : outcome;
  }

  /** Through the C API, since the gate has closed Pyodide's own bridge. */
  #call(json: string): string {
    const { wasm, serve } = this.#interpreter;
    const text = wasm.stringToNewUTF8(json);
    const argument = wasm._PyUnicode_FromString(text);
    wasm._free(text);
    const result = wasm._PyObject_CallOneArg(serve, argument);
    if (result === 0) throw new Halt({ kind: "crash" });
    const answer = wasm.UTF8ToString(wasm._PyUnicode_AsUTF8(result));
    wasm._Py_DecRef(result);
    wasm._Py_DecRef(argument);
    return answer;
  }

  #grow(size: number): undefined {
    // WebAssembly's memory never shrinks, so a runtime that has grown serves nobody else.
    this.spent = true;
    if (size > this.#heap.size + this.#memoryBytes) throw new Halt({ kind: "memory" });
  }

  /** Even `os.urandom` repeats itself, so a program gets the same verdict every time. */
  #fillRandomly(start: number, length: number): number {
    const { HEAPU8 } = this.#interpreter.wasm;
    for (let at = start; at < start + length; at++) {
      this.#entropy = (this.#entropy * 48271) % 2147483647;
      HEAPU8[at] = this.#entropy >>> 8;
    }
    return 0;
  }
}

function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack|too much recursion/i.test(error.message);
}
