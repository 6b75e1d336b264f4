import { cpSync } from "node:fs";
import { cp } from "node:fs/promises";
import { createRequire } from "node:module";
import { exerciseIndex, MODULE_ID } from "@lab/exercise-index";
import library from "@lab/tsup-config/library";

/** @type {import("tsup").Options} */
export default {
  ...library,
  entry: ["src/lab.ts"],
  platform: "node",
  // Bundled CommonJS libraries, commander among them, use `require` and `__filename`.
  shims: true,
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
  esbuildOptions(options) {
    // Each exercise's `./meta` and `./lesson` import a helper that they do not use.
    options.logOverride = { "ignored-bare-import": "silent" };
  },
  // The only folder that the checker's child process may read.
  onSuccess: () =>
    cp(new URL(".", import.meta.resolve("@lab/checker/runtime/child.mjs")), "dist/runtime", {
      recursive: true,
    }),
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
