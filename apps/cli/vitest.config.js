import { resolve } from "node:path";
import preset from "@lab/vitest-config";

// A path, since knip would follow a URL and read the whole bundle.
export default { test: { ...preset.test, provide: { lab: resolve("dist/lab.js") } } };
