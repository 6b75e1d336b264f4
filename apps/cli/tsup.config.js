import { cpSync } from "node:fs";
import { cp } from "node:fs/promises";
import { createRequire } from "node:module";
import { exerciseIndex, MODULE_ID } from "@lab/exercise-index";
import library from "@lab/tsup-config/library";

/** Not found by its script, which knip would then read with all that it bundles. */
const SANDBOX = new URL(".", import.meta.resolve("@lab/checker/runtime/pyodide.asm.wasm"));

/** @type {import("tsup").Options} */
export default {
  ...library,
  entry: ["src/lab.ts"],
  platform: "node",
  // The models have theirs kept already, and naming every other function slows the start.
  keepNames: false,
  // Bundled CommonJS libraries, commander among them, use `require` and `__filename`.
  define: { __filename: "import.meta.url" },
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
  esbuildOptions(options) {
    // Each exercise's `./lesson` imports a helper that it does not use.
    options.logOverride = { "ignored-bare-import": "silent" };
  },
  // The only folder that the checker's child process may read.
  onSuccess: () => cp(SANDBOX, "dist/runtime", { recursive: true }),
  esbuildPlugins: [
    {
      // Bundled, its megabyte would be parsed at every start, and few files need it.
      name: "encoding-detector",
      setup(build) {
        build.onResolve({ filter: /^jschardet$/ }, ({ importer }) => {
          cpSync(createRequire(importer).resolve("jschardet"), "dist/jschardet.cjs");
          return { path: "./jschardet.cjs", external: true };
        });
      },
    },
    {
      // So does its `./meta`, where the helper would become one more file to load at every start.
      name: "unused-helpers",
      setup(build) {
        build.onResolve({ filter: /^\.\/chunk-/ }, ({ path, importer }) =>
          importer.endsWith("meta.js") ? { path, external: true, sideEffects: false } : undefined,
        );
      },
    },
    {
      name: "exercise-index",
      setup(build) {
        const filter = new RegExp(`^${MODULE_ID}$`);
        build.onResolve({ filter }, ({ path }) => ({ path, namespace: "index" }));
        build.onLoad({ filter, namespace: "index" }, () => ({
          contents: exerciseIndex("cli/index.ts"),
          resolveDir: "src",
        }));
      },
    },
  ],
};
