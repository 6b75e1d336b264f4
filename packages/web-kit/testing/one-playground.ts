import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build, mergeConfig } from "vite";
import type { TestProject } from "vitest/node";
import options from "../vite-options.js";

/** Before an exercise's tests: builds a page that has its playground, and no other exercise. */
export async function setup(project: TestProject): Promise<void> {
  const outDir = resolve(".generated/site");
  const alias = {
    "exercise:playground": resolve("web/index.tsx"),
    "exercise:lesson": resolve("dist/lesson.js"),
  };
  // Vitest's own mode would bring React's development build.
  const mode = process.env.NODE_ENV;
  process.env.NODE_ENV = "production";
  await build(
    mergeConfig(options, {
      configFile: false,
      root: fileURLToPath(new URL("stand", import.meta.url)),
      logLevel: "error",
      resolve: { alias },
      build: { outDir, emptyOutDir: true, reportCompressedSize: false },
    }),
  );
  process.env.NODE_ENV = mode;
  project.provide("site", outDir);
}
