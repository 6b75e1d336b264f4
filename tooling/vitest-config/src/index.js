import { fileURLToPath } from "node:url";

/** @type {import("vitest/config").ViteUserConfig} */
export default {
  test: {
    include: ["{src,test}/**/*.test.{ts,tsx}"],
    setupFiles: [fileURLToPath(new URL("./seed.js", import.meta.url))],
    // Our modules keep no state that a test leaves behind, so test files share one process.
    isolate: false,
    // Vitest would compile a workspace package's build again, and then run it several times as slowly.
    server: { deps: { external: [/\/dist\//] } },
    // Only a guard against a hang: speed is measured in benchmarks, never here.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 120_000 } },
  },
};
