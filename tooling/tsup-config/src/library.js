import { declarations } from "./declarations.js";

/** @type {import("tsup").Options} */
export default {
  entry: ["src/index.ts"],
  format: "esm",
  target: "es2023",
  platform: "neutral",
  plugins: [declarations],
  clean: true,
  // Without it, a class that refers to itself is renamed: `Library` becomes `_Library`.
  keepNames: true,
};
