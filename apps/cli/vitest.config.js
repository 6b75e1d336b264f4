import { fileURLToPath } from "node:url";
import preset from "@lab/vitest-config";

const lab = fileURLToPath(new URL("dist/lab.js", import.meta.url));

export default { test: { ...preset.test, provide: { lab } } };
