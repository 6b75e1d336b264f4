// Makes dist/sandbox/: all that a sandbox loads, in one folder that an app can copy whole.
import { copyFile, readdir, readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const OUT = "dist/sandbox";
const PYTHON = "src/guest/python";

const BINARIES = {
  "pyodide.asm.mjs": "pyodide/pyodide.asm.mjs",
  "pyodide.asm.js": "pyodide/pyodide.asm.mjs",
  "pyodide.asm.wasm": "pyodide/pyodide.asm.wasm",
  "python_stdlib.zip": "pyodide/python_stdlib.zip",
  "pyodide-lock.json": "pyodide/pyodide-lock.json",
  "quickjs.wasm": "@jitl/quickjs-wasmfile-release-sync/wasm",
};

/** @returns {Promise<Record<string, string>>} */
async function pythonHarness() {
  const names = (await readdir(PYTHON, { recursive: true }))
    .filter((name) => name.endsWith(".py"))
    .sort();
  const texts = await Promise.all(names.map((name) => readFile(`${PYTHON}/${name}`, "utf8")));
  return Object.fromEntries(names.map((name, at) => [name.replaceAll("\\", "/"), texts[at]]));
}

/** @returns {Promise<string>} a script that leaves no global behind, and whose value is `start` */
async function typescriptHarness() {
  const { outputFiles } = await build({
    entryPoints: ["src/guest/typescript/inside/index.ts"],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    globalName: "harness",
    target: "es2023",
  });
  const code = `globalThis.Atomics = {}; ${outputFiles[0].text}; delete globalThis.Atomics`;
  return `((URL) => { "use strict"; ${code}; return harness.start; })(class {})`;
}

/** @returns {Promise<string>} the source of the module `harness:types` */
async function typesModule() {
  /** @type {(name: string) => Promise<string>} */
  const read = (name) => readFile(new URL(name, import.meta.resolve("typescript")), "utf8");
  /** @type {Record<string, string>} */
  const libraries = {};
  const names = new Set(["esnext"]);
  for (const name of names) {
    const text = await read(`lib.${name}.d.ts`);
    for (const [, other] of text.matchAll(/<reference lib="(.*?)"/g)) names.add(other);
    libraries[`${name}.d.ts`] = text
      .replace(/\/\*[\s\S]*?\*\/|^\/\/.*/gm, "")
      .replace(/\s*\n\s*/g, "\n");
  }
  const russian = await read("ru/diagnosticMessages.generated.json");
  return `export const { libraries, russian } = ${JSON.stringify({ libraries, russian })}`;
}

/**
 * TypeScript's compiler asks for Node's modules if it sees `process`. And V8 reads its 3.5 MB once
 * more for each wrapper round it, unless that is a `function` in brackets.
 * @param {string} compiler
 * @returns {string}
 */
function asModule(compiler) {
  const eager = compiler.replace("((module) => {", "(function (module) {");
  return `var process, module; ${eager}\nexport default ts;`;
}

/** @returns {Promise<void>} */
export async function buildSandbox() {
  const harnesses = {
    python: `export default ${JSON.stringify(await pythonHarness())}`,
    typescript: `export default ${JSON.stringify(await typescriptHarness())}`,
    types: await typesModule(),
  };
  // Libraries name these in code that never runs here.
  const external = ["node:*", "ws", "fs", "path"];
  /** @type {import("esbuild").BuildOptions} */
  const common = {
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: "es2023",
    outdir: OUT,
    external,
    plugins: [
      {
        name: "compiler",
        setup({ onLoad }) {
          onLoad({ filter: /lib[\\/]typescript\.js$/ }, async ({ path }) => ({
            contents: asModule(await readFile(path, "utf8")),
          }));
        },
      },
      {
        name: "harness",
        setup({ onResolve, onLoad }) {
          onResolve({ filter: /^harness:/ }, ({ path }) => ({ path, namespace: "harness" }));
          onLoad({ filter: /./, namespace: "harness" }, ({ path }) => ({
            contents: harnesses[path.split(":")[1]],
          }));
        },
      },
    ],
  };
  const asModules = { outExtension: { ".js": ".mjs" }, chunkNames: "child-[hash]" };
  await build({ ...common, ...asModules, entryPoints: ["src/node/child.ts"], platform: "node" });
  // In a browser the compiler has a name of its own, by which the worker counts its download.
  const apart = {
    alias: { typescript: "./compiler.js" },
    external: [...external, "./compiler.js"],
  };
  await build({ ...common, entryPoints: { compiler: "typescript" } });
  await build({
    ...common,
    ...apart,
    entryPoints: ["src/browser/worker.ts"],
    chunkNames: "worker-[hash]",
  });
  for (const [name, specifier] of Object.entries(BINARIES)) {
    await copyFile(fileURLToPath(import.meta.resolve(specifier)), `${OUT}/${name}`);
  }
}
