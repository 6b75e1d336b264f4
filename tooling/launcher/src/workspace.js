import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, unlessFresh } from "./stamp.js";

/** Set-up talks on standard error, so that standard output belongs to `lab`. */
const ASIDE = /** @type {const} */ (["ignore", 2, 2]);

/** @returns {NodeJS.ProcessEnv} */
function environment() {
  const registry = process.env.npm_config_registry;
  return {
    // pnpm does not read npm's variable.
    ...(registry && { pnpm_config_registry: registry }),
    ...process.env,
    TURBO_TELEMETRY_DISABLED: "1",
    LAB_LAUNCHED: "1",
  };
}

/**
 * Runs the pinned pnpm through npm, which also puts it on the PATH where turbo looks for it.
 * A failure ends this process with the same status.
 * @param {string[]} args
 * @param {import("node:child_process").StdioOptions} stdio
 */
export function pnpm(args, stdio = "inherit") {
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const npm = process.env.npm_execpath;
  const [command, ...prefix] = npm?.endsWith("npm-cli.js") ? [process.execPath, npm] : ["npm"];
  const exec = ["exec", "--yes", "--prefer-offline", `--package=${packageManager}`, "--", "pnpm"];
  const { status, error } = spawnSync(command, [...prefix, ...exec, ...args], {
    cwd: ROOT,
    env: environment(),
    stdio,
  });
  if (error) console.error(`Could not run npm: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

export function install() {
  const inputs = /(package\.json|pnpm-\w+\.yaml)$/;
  unlessFresh({ name: "install", inputs, output: "node_modules/turbo" }, () =>
    pnpm(["install"], [...ASIDE]),
  );
}

/** @param {string} app a folder in `apps/` */
export function build(app) {
  unlessFresh({ name: `build-${app}`, inputs: /./, output: `apps/${app}/dist` }, () => {
    install();
    const only = [`--filter=./apps/${app}`, "--output-logs=errors-only"];
    pnpm(["exec", "turbo", "run", "build", ...only], [...ASIDE]);
  });
}
