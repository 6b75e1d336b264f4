import library from "@lab/tsup-config/library";

/** @type {import("tsup").Options} */
export default {
  ...library,
  entry: { index: "src/index.ts", drafts: "src/drafts/index.ts", node: "src/node/index.ts" },
  platform: "node",
};
