import { inline, pythonIn, scriptOf } from "@lab/tsup-config/inline";
import library from "@lab/tsup-config/library";

const contents = 'import { defineReplay } from "./src/player/replay.ts"; defineReplay();';

/** @type {import("tsup").Options} */
export default {
  ...library,
  entry: { index: "src/index.ts", player: "src/player/index.ts", page: "src/page.ts" },
  noExternal: [/^built:/],
  esbuildPlugins: [
    inline({
      "built:python": () => pythonIn("python"),
      "built:script": () => scriptOf({ stdin: { contents, resolveDir: "." } }),
    }),
  ],
};
