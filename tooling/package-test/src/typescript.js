import { createRequire } from "node:module";

/**
 * The copy that "Are the types wrong?" loads anyway, so that no second one is loaded.
 * @type {typeof import("typescript")}
 */
export const ts = createRequire(import.meta.resolve("@arethetypeswrong/core"))("typescript");
