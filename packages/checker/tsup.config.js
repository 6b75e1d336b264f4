import { cp } from "node:fs/promises";
import library from "@lab/tsup-config/library";
import { driverModule } from "./build-driver.js";

/** @type {import("tsup").Options} */
export default {
  ...library,
  entry: {
    index: "src/index.ts",
    node: "src/node/index.ts",
    browser: "src/browser/index.ts",
    // In files of their own, so that a page can have them without the detector of encodings.
    checker: "src/checker.ts",
    hiding: "src/hiding.ts",
    lesson: "src/lesson/lesson.ts",
  },
  external: [/^node:/],
  removeNodeProtocol: false,
  esbuildPlugins: [
    {
      name: "driver",
      setup({ onResolve, onLoad }) {
        onResolve({ filter: /^virtual:driver$/ }, ({ path }) => ({ path, namespace: "driver" }));
        onLoad({ filter: /./, namespace: "driver" }, async () => ({
          contents: await driverModule(),
        }));
      },
    },
  ],
  // A package can export only its own files, and `./runtime/*` is one of this one's exports.
  onSuccess: () =>
    cp(new URL(".", import.meta.resolve("@lab/runtime/sandbox/child.mjs")), "dist/runtime", {
      recursive: true,
    }),
};
