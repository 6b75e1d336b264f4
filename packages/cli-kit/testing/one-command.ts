import { basename, resolve } from "node:path";
import { build } from "esbuild";
import type { TestProject } from "vitest/node";

/** Before an exercise's tests: builds a `lab` that has only `lab run ID`, and no other exercise. */
export async function setup(project: TestProject): Promise<void> {
  const contents = `
    import { addLazyCommand } from "@lab/cli-kit/lazy-command.ts";
    import { main } from "@lab/cli-kit/main.ts";
    import { meta } from "@lab/${basename(process.cwd())}/meta";
    import view from "./cli/index.ts";
    const run = (command, context) =>
      addLazyCommand(command, context, meta.id, meta.summary, async () => ({ default: view }));
    const commands = [{ name: "run", about: meta.title, load: async () => ({ default: run }) }];
    await main({ version: "0.0.0", commands, examples: [] });`;
  const outfile = resolve(".generated/lab.js");
  await build({
    stdin: { contents, resolveDir: "." },
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    keepNames: true,
    logOverride: { "ignored-bare-import": "silent" },
    // Bundled CommonJS libraries, commander among them, use `require`.
    banner: {
      js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
    },
  });
  project.provide("lab", outfile);
}
