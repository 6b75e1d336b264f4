import { entryOf } from "../../program.ts";
import type { Request, Result, Start } from "../../protocol.ts";
import { Halt } from "../halt.ts";
import type { Interpreter, Turn } from "../interpreter.ts";
import { type Booted, boot } from "./boot.ts";
import { Channel } from "./channel.ts";
import { Disk } from "./disk.ts";
import { Gate } from "./gate.ts";
import { Heap } from "./heap.ts";
import { Meter } from "./meter.ts";

/** CPython in WebAssembly, which is put back as it started before each program. */
export class Python implements Interpreter {
  spent = false;
  readonly snapshot: Uint8Array | undefined;
  readonly #booted: Booted;
  readonly #disk: Disk;
  readonly #heap: Heap;
  readonly #meter: Meter;
  readonly #channel: Channel;
  #state: "pristine" | "used" | "changed" = "pristine";
  #memoryBytes = 0;
  #entropy = 1;

  static async start(folder: URL, start: Start): Promise<Python> {
    const gate = new Gate();
    return new Python(await boot(folder, gate, start), gate);
  }

  private constructor(booted: Booted, gate: Gate) {
    const { wasm } = booted;
    this.#booted = booted;
    this.snapshot = booted.snapshot;
    this.#disk = new Disk(wasm);
    this.#heap = new Heap(wasm);
    this.#meter = new Meter(wasm, booted.clock);
    this.#channel = new Channel(wasm);
    const files = this.#disk.rules();
    gate.close({
      ...files,
      ...this.#channel.rules(files),
      ...this.#meter.rules(),
      emscripten_resize_heap: (size = 0) => this.#grow(size >>> 0),
      random_get: (start = 0, length = 0) => this.#fillRandomly(start, length),
    });
  }

  async perform(turn: Turn): Promise<Result> {
    const result = await this.#attempt(turn, false);
    if (result.problem?.kind !== "deep" || turn.request.live) return result;
    // Recursion through C, as in `__str__`, can overflow a browser's stack before Python notices.
    // A low limit shows where that was, though not whether it would have ended.
    return this.#attempt(turn, true);
  }

  tidy(): void {
    if (this.#state !== "pristine") this.#heap.restore();
    this.#state = "pristine";
  }

  async #attempt(turn: Turn, isShallow: boolean): Promise<Result> {
    const { request, task, seconds } = turn;
    const { driver, live, settings } = request;
    try {
      const given = this.#reset(turn) ? this.#program(request) : {};
      const canWait = live && this.#booted.canWait;
      const input = { ...given, driver, task, seconds, live, canWait, settings, isShallow };
      const answer = await this.#call(live, input);
      const { value, hasImported } = JSON.parse(answer);
      if (hasImported === false) this.#state = "used";
      return { value, seconds: this.#meter.work };
    } catch (error) {
      // The copy of the heap mends it well enough for this program, but for no other.
      this.spent = true;
      const isDeep = /call stack|too much recursion/i.test(String(error));
      const unforeseen = { kind: isDeep ? "deep" : "crash", text: String(error) } as const;
      const problem = error instanceof Halt ? error.problem : unforeseen;
      return { problem, seconds: this.#meter.work };
    }
  }

  #program({ program, libraries }: Request): object {
    const modules = Object.keys(program.files ?? {}).filter((path) => /\.pyw?$/.test(path));
    const cells = program.cells?.map(({ firstLine }) => firstLine);
    const described = { entry: entryOf(program), source: program.source, modules, cells };
    return { program: { ...described, is_on_disk: this.#disk.touched }, libraries };
  }

  /** Whether the heap is now as at the start, and so knows nothing of the program. */
  #reset(turn: Turn): boolean {
    // The tasks of one program share a heap, unless one imported something, used a file or took
    // much memory: without that, they have nothing in common to change.
    const isChanged = this.#state === "changed" || this.#disk.touched || this.#heap.hasGrown;
    const isNew = turn.isFirst || isChanged;
    if (isNew) this.tidy();
    this.#state = "changed";
    this.#entropy = turn.request.live ? 1 + Math.floor(Math.random() * 2 ** 30) : 1;
    this.#memoryBytes = turn.request.allowance.memoryBytes;
    this.#disk.reset(turn.request.program, turn.isFirst);
    this.#meter.begin(turn);
    this.#channel.begin(turn);
    return isNew;
  }

  /** Through the C API, since the gate has closed Pyodide's own bridge. */
  async #call(mayWait: boolean, input: object): Promise<string> {
    const { wasm, serve, callWaiting } = this.#booted;
    const text = wasm.stringToNewUTF8(JSON.stringify(input));
    const argument = wasm._PyUnicode_FromString(text);
    wasm._free(text);
    const result = await (mayWait ? callWaiting : wasm._PyObject_CallOneArg)(serve, argument);
    if (result === 0) throw new Halt({ kind: "crash" });
    const answer = wasm.UTF8ToString(wasm._PyUnicode_AsUTF8(result));
    wasm._Py_DecRef(result);
    wasm._Py_DecRef(argument);
    return answer;
  }

  #grow(size: number): undefined {
    // WebAssembly's memory never shrinks, so an interpreter that has grown serves nobody else.
    this.spent = true;
    if (size > this.#heap.size + this.#memoryBytes) throw new Halt({ kind: "memory" });
  }

  /** Even `os.urandom` repeats itself, so a program gets the same verdict every time. */
  #fillRandomly(start: number, length: number): number {
    const { HEAPU8 } = this.#booted.wasm;
    for (let at = start; at < start + length; at++) {
      this.#entropy = (this.#entropy * 48271) % 2147483647;
      HEAPU8[at] = this.#entropy >>> 8;
    }
    return 0;
  }
}
