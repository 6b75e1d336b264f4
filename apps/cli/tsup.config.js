import { exerciseIndex, MODULE_ID } from "@lab/exercise-index";
import library from "@lab/tsup-config/library";

/** @type {import("tsup").Options} */
export default {
  ...library,
  entry: ["src/lab.ts"],
  platform: "node",
  dts: false,
  // Bundled CommonJS libraries, commander among them, call `require`.
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
  esbuildPlugins: [
    {
      name: "exercise-index",
      setup(build) {
        const filter = new RegExp(`^${MODULE_ID}$`);
        build.onResolve({ filter }, ({ path }) => ({ path, namespace: "index" }));
        build.onLoad({ filter, namespace: "index" }, () => ({
          contents: exerciseIndex("src/exercises"),
          resolveDir: "src",
        }));
      },
    },
  ],
};
