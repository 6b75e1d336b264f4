import { fileURLToPath } from "node:url";

/** The built `lab`, for benchmarks of whole commands. */
export const LAB = fileURLToPath(import.meta.resolve("@lab/cli/dist/lab.js"));
