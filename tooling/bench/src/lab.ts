import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Not found by its script, which knip would then read with all that it bundles. */
const CLI = dirname(fileURLToPath(import.meta.resolve("@lab/cli/package.json")));

/** The built `lab`, for benchmarks of whole commands. */
export const LAB = join(CLI, "dist/lab.js");
