import { fileURLToPath } from "node:url";
import preset from "@lab/vitest-config";

const site = fileURLToPath(new URL("dist", import.meta.url));

// These are the last tests to start and the longest, so they leave no core for others.
export default { test: { ...preset.test, provide: { site }, maxWorkers: "100%" } };
