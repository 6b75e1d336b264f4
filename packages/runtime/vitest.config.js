import preset from "@lab/vitest-config";

// One file spies on `node:child_process`, which must be loaded afresh for it.
export default { test: { ...preset.test, isolate: true } };
