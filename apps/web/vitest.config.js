import { fileURLToPath } from "node:url";
import preset from "@lab/vitest-config";

const site = fileURLToPath(new URL("dist", import.meta.url));

export default { test: { ...preset.test, provide: { site } } };
