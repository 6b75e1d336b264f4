// Pyodide's interpreter has 8,500 exports for C extensions to link to, and a third of its start
// goes on listing them. No extension is ever loaded here, so a sandbox's copy has only those in use.
import { readFile } from "node:fs/promises";

/** Its script declares each export once, and assigns it to two places. */
const MENTIONS_IF_UNUSED = 3;

/** @param {string} specifier */
const read = (specifier) => readFile(new URL(import.meta.resolve(specifier)));

const [HEADER_BYTES, EXPORT_SECTION] = [8, 7];

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<string[]>} the exports that Pyodide, its own imports or our code need
 */
async function usedExports(module) {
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

/** @param {number} value as LEB128, which may be padded */
const number = (value) =>
  Buffer.from([0, 7, 14, 21, 28].map((shift) => ((value >> shift) & 127) | (shift < 28 ? 128 : 0)));

/** @returns {Promise<Buffer>} the interpreter, in which only the list of exports differs */
export async function trimmedInterpreter() {
  const bytes = await read("pyodide/pyodide.asm.wasm");
  const used = new Set(await usedExports(new WebAssembly.Module(bytes)));
  let at = HEADER_BYTES;
  /** @returns {number} */
  const nextNumber = () => {
    const byte = bytes.readUInt8(at++);
    return byte < 128 ? byte : byte - 128 + 128 * nextNumber();
  };
  while (bytes.readUInt8(at++) !== EXPORT_SECTION) {
    const size = nextNumber();
    at += size;
  }
  const before = bytes.subarray(0, at);
  nextNumber();
  const kept = [];
  // An export is its name, a byte for its kind, and an index.
  for (let left = nextNumber(); left > 0; left--) {
    const [start, length] = [at, nextNumber()];
    const name = bytes.toString("utf8", at, at + length);
    at += length + 1;
    nextNumber();
    if (used.has(name)) kept.push(bytes.subarray(start, at));
  }
  const section = Buffer.concat([number(kept.length), ...kept]);
  return Buffer.concat([before, number(section.length), section, bytes.subarray(at)]);
}
