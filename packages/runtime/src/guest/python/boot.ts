import harness from "harness:python";
import { loadPyodide } from "pyodide";
import type { Emscripten, Settings } from "./emscripten.ts";
import type { Gate } from "./gate.ts";

/** An interpreter that has loaded the harness, and has run no learner's code. */
export interface Interpreter {
  readonly wasm: Emscripten;
  /** The address of the harness's `serve` function. */
  readonly serve: number;
  /** The address of the harness's deadline. */
  readonly deadline: number;
  /** After a cold start: its memory, from which the next start is several times quicker. */
  readonly snapshot: Uint8Array | undefined;
}

const HARNESS = "/tmp/harness";

/** Starts Pyodide from the files in `folder`, with every import behind `gate`. */
export async function boot(folder: URL, gate: Gate, snapshot?: Uint8Array): Promise<Interpreter> {
  // Node needs `.mjs`, which many web hosts serve with a type that browsers refuse to run.
  const script = folder.protocol === "file:" ? "pyodide.asm.mjs" : "pyodide.asm.js";
  const { default: createModule } = await import(new URL(script, folder).href);
  let wasm: Emscripten | undefined;
  const options = {
    indexURL: folder.protocol === "file:" ? filePath(folder) : folder.href,
    jsglobals: Object.create(null),
    // A fixed hash seed gives sets the same order on every run.
    env: { HOME: "/tmp", PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
    stdin: () => null,
    _sysExecutable: "python",
    _makeSnapshot: !snapshot,
    // Pyodide reads it as 32-bit words, and a message's bytes may start anywhere.
    _loadSnapshot: snapshot && new Uint8Array(snapshot),
    async createPyodideModule(settings: Settings) {
      const { instantiateWasm } = settings;
      settings.instantiateWasm = (imports, done) => {
        gate.guard(imports);
        return instantiateWasm?.(imports, done);
      };
      const module = await createModule(settings);
      wasm = module;
      return module;
    },
  };
  const pyodide = await loadPyodide(options);
  if (!wasm) throw new Error("Pyodide did not call createPyodideModule");
  let made: Uint8Array | undefined;
  if (!snapshot) {
    wasm.FS.mkdirTree(HARNESS);
    for (const [name, text] of Object.entries(harness))
      wasm.FS.writeFile(`${HARNESS}/${name}`, text);
    pyodide.runPython("import harness.serve; harness.serve.prepare()");
    for (const name of Object.keys(harness)) wasm.FS.unlink(`${HARNESS}/${name}`);
    wasm.FS.rmdir(HARNESS);
    made = pyodide.makeMemorySnapshot();
  }
  const serve = pyodide.runPython("harness.serve.seal(); id(harness.serve.serve)");
  const deadline = pyodide.runPython("harness.alarm.ADDRESS");
  wasm.HEAPU8[wasm._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;
  return { wasm, serve, deadline, snapshot: made };
}

/** Under Node, Pyodide wants a path. On Windows a URL's path has a slash before the drive. */
function filePath(url: URL): string {
  const host = url.host && `//${url.host}`;
  return host + decodeURIComponent(url.pathname).replace(/^\/(?=[a-z]:)/i, "");
}
