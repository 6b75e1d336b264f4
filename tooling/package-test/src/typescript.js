import { createRequire } from "node:module";

/**
 * `import` would first scan all of TypeScript for its exports, which doubles the time to load it.
 * @type {typeof import("typescript")}
 */
export const ts = createRequire(import.meta.url)("typescript");
