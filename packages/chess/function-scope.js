// V8 assumes that a module's top-level function may be reassigned, and checks it at every call, even
// an inlined one. Inside a function it can see that none is. That saves a third of the generator's time.

const IMPORT = /^import\s[^;]*;\n/gm;
const EXPORT = /^export \{([\w\s,]+)\};\s*$/m;

/**
 * Moves the body of the bundle that holds the generator into a function.
 * @type {NonNullable<import("tsup").Options["plugins"]>[number]}
 */
export const functionScope = {
  name: "function-scope",
  renderChunk(code) {
    if (!code.includes("\n// src/engine/position.ts\n")) return undefined;
    const names = EXPORT.exec(code)?.[1];
    if (!names) throw new Error("function-scope: the bundle does not end in a list of exports");
    const imports = (code.match(IMPORT) ?? []).join("");
    const body = code.replace(IMPORT, "").replace(EXPORT, `return {${names}};`);
    return { code: `${imports}export const {${names}} = (() => {\n${body}\n})();\n` };
  },
};
