// Pyodide's interpreter has 8,500 exports for C extensions to link to, and a third of its start
// goes on listing them. No extension is ever loaded here, so a sandbox shows it only those in use.
import { readFile } from "node:fs/promises";

/** Its script declares each export once, and assigns it to two places. */
const MENTIONS_IF_UNUSED = 3;

/** @param {string} specifier */
const read = (specifier) => readFile(new URL(import.meta.resolve(specifier)));

/** @returns {Promise<string[]>} the exports that Pyodide, its own imports or our code need */
export async function usedExports() {
  const module = new WebAssembly.Module(await read("pyodide/pyodide.asm.wasm"));
  const linked = WebAssembly.Module.imports(module).map(({ name }) => name);
  const scripts = ["pyodide/pyodide.asm.mjs", "pyodide", "./src/guest/python/emscripten.ts"];
  const text = (await Promise.all(scripts.map(read))).join("\n");
  /** @type {Map<string, number>} */
  const mentions = new Map();
  for (const [word] of text.matchAll(/[\w$]+/g)) mentions.set(word, (mentions.get(word) ?? 0) + 1);
  const assigned = new Set(
    Array.from(text.matchAll(/=Module\["_(\w+)"\]=wasmExports/g), ([, name]) => name),
  );
  const isOnlyAssigned = (/** @type {string} */ name) =>
    assigned.has(name) &&
    mentions.get(`_${name}`) === MENTIONS_IF_UNUSED &&
    !text.includes(`wasmExports.${name}`);
  return WebAssembly.Module.exports(module)
    .filter(
      ({ name, kind }) =>
        linked.includes(name) ||
        (mentions.has(name) && !(kind === "function" && isOnlyAssigned(name))),
    )
    .map(({ name }) => name);
}
