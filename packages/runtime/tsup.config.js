import library from "@lab/tsup-config/library";
import { buildSandbox } from "./build-sandbox.js";

/** @type {import("tsup").Options} */
export default {
  ...library,
  entry: { index: "src/index.ts", node: "src/node/index.ts", browser: "src/browser/index.ts" },
  external: [/^node:/],
  removeNodeProtocol: false,
  onSuccess: buildSandbox,
};
