import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import library from "@lab/tsup-config/library";
import { build } from "esbuild";

/** What each `built:` module exports. */
const BUILT = {
  async python() {
    const paths = readdirSync("python", { recursive: true, encoding: "utf8" })
      .filter((path) => path.endsWith(".py"))
      .map((path) => path.replaceAll(sep, "/"))
      .sort();
    return Object.fromEntries(paths.map((path) => [path, readFileSync(`python/${path}`, "utf8")]));
  },
  async script() {
    const contents = 'import { defineReplay } from "./src/player/replay.ts"; defineReplay();';
    const stdin = { contents, resolveDir: "." };
    const options = { bundle: true, minify: true, write: false, target: "es2023" };
    return (await build({ ...options, stdin, format: "iife" })).outputFiles[0].text.trim();
  },
};

/** @type {import("tsup").Options} */
export default {
  ...library,
  entry: { index: "src/index.ts", player: "src/player/index.ts", page: "src/page.ts" },
  noExternal: [/^built:/],
  esbuildPlugins: [
    {
      name: "built",
      setup({ onResolve, onLoad }) {
        onResolve({ filter: /^built:/ }, ({ path }) => ({
          path: path.slice(6),
          namespace: "built",
        }));
        onLoad({ filter: /./, namespace: "built" }, async ({ path }) => ({
          contents: `export default ${JSON.stringify(await BUILT[path]())}`,
        }));
      },
    },
  ],
};
