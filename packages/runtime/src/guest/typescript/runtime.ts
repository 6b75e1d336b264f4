import harness from "harness:typescript";
import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSWASMModule,
} from "quickjs-emscripten-core";
import type { Problem, Request, RunRequest } from "../../protocol.ts";
import { Halt } from "../halt.ts";
import type { Runtime } from "../serve.ts";
import { compileCheck } from "./check.ts";
import { example } from "./example.ts";
import { placeIn } from "./harness/stack.ts";
import { compileProgram, type Script } from "./program.ts";

const PAGE_BYTES = 65_536;
const INITIAL_PAGES = 256;

/** QuickJS must notice deep recursion before the host's own stack overflows. */
const STACK_BYTES = 256 * 1024;

/** QuickJS in WebAssembly. Each step gets a new instance, so nothing is ever left to clean up. */
export class TypeScriptRuntime implements Runtime {
  spent = false;
  readonly #module: WebAssembly.Module;
  #quickjs: QuickJSWASMModule | undefined;
  #compiled: { source: string; strict: boolean; script: Script } | undefined;
  #stopped: Problem["kind"] | undefined;

  static async start(wasm: BufferSource): Promise<TypeScriptRuntime> {
    return new TypeScriptRuntime(await WebAssembly.compile(wasm));
  }

  private constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  async prepare(request: Request): Promise<void> {
    if (request.kind !== "run") return;
    // QuickJS's own memory limit does not hold in WebAssembly; the memory's maximum does.
    const maximum = INITIAL_PAGES + Math.ceil(request.memoryBytes / PAGE_BYTES);
    const wasmMemory = new WebAssembly.Memory({ initial: INITIAL_PAGES, maximum });
    this.#quickjs = await newQuickJSWASMModuleFromVariant(
      newVariant(variant, { wasmModule: this.#module, wasmMemory }),
    );
  }

  answer(request: Request): unknown {
    try {
      if (request.kind === "compile") return { compiled: compileCheck(request.source) };
      const script = this.#compile(request);
      const outcome = this.#run(request, script);
      return request.block ? outcome : { ...outcome, declarations: script.declarations };
    } catch (error) {
      if (error instanceof Halt) return { problem: error.problem };
      if (error instanceof RangeError) return { problem: { kind: "recursion" } };
      return { problem: { kind: "crash", text: String(error) } };
    }
  }

  #compile({ source, strict }: RunRequest): Script {
    if (this.#compiled?.source !== source || this.#compiled.strict !== strict) {
      this.#compiled = { source, strict, script: compileProgram(source, strict) };
    }
    return this.#compiled.script;
  }

  #run(request: RunRequest, script: Script): object {
    if (!this.#quickjs) throw new Error("QuickJS was not prepared");
    const context = this.#quickjs.newContext();
    context.runtime.setMaxStackSize(STACK_BYTES);
    const perform = context.unwrapResult(context.evalCode(harness, "harness"));
    const input = context.newString(JSON.stringify({ request, script }));
    const host = this.#host(context, request.seconds);
    const result = context.callFunction(perform, context.undefined, input, host);
    context.runtime.removeInterruptHandler();
    if (result.error) {
      const kind = this.#stopped ?? "memory";
      const stack = kind === "memory" ? "" : String(context.dump(result.error)?.stack);
      return { problem: { kind, line: placeIn(stack).line } };
    }
    if (this.#stopped) return { problem: { kind: this.#stopped } };
    const { failure, ...outcome } = JSON.parse(context.getString(result.value));
    if (failure && request.block) {
      outcome.problem.example = example(request.block.source, request.block.line, failure);
    }
    return outcome;
  }

  /** The three things that the harness cannot do for itself. The program never sees them. */
  #host(context: QuickJSContext, seconds: number) {
    const end = performance.now() + seconds * 1000;
    let deadline = end;
    this.#stopped = undefined;
    context.runtime.setInterruptHandler(() => {
      const now = performance.now();
      if (now > end) this.#stopped ??= "time";
      return this.#stopped !== undefined || now > deadline;
    });
    const host = context.newObject();
    const add = (name: string, body: Parameters<QuickJSContext["newFunction"]>[1]) =>
      context.setProp(host, name, context.newFunction(name, body));
    add("evaluate", (code, file) => {
      const result = context.evalCode(context.getString(code), context.getString(file), {
        type: "global",
        strict: true,
      });
      context.runtime.executePendingJobs();
      return result;
    });
    add("overflow", () => {
      this.#stopped = "output";
    });
    add("within", (limit, work) => {
      deadline = performance.now() + context.getNumber(limit) * 1000;
      const result = context.callFunction(work, context.undefined);
      const isLate = performance.now() > deadline;
      deadline = end;
      if (!result.error) return context.true;
      return isLate && !this.#stopped ? context.false : result;
    });
    return host;
  }
}
