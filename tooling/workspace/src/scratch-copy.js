import { execFileSync, spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));

/** A copy must not look like a part of the task, or of the git hook, that made it. */
const OUTER_RUN = /^(TURBO_|GIT_(DIR|INDEX|WORK)|VITEST|NODE_ENV$|INIT_CWD$)/;

/** The working tree, less what git ignores, as an installed repository in a temporary folder. */
export class ScratchCopy {
  folder = realpathSync(mkdtempSync(join(tmpdir(), "lab-copy-")));

  /** @type {NodeJS.ProcessEnv} */
  env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_RUN.test(name))),
    TURBO_TELEMETRY_DISABLED: "1",
    NO_COLOR: "1",
  };

  constructor() {
    const list = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
    for (const path of execFileSync("git", list, { cwd: ROOT, encoding: "utf8" }).split("\0")) {
      if (path && existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(this.folder, path));
    }
    this.run("git", "init", "--quiet", "--initial-branch=main");
    this.run("git", "config", "user.name", "Scratch copy");
    this.run("git", "config", "user.email", "scratch@example.invalid");
    this.commit();
    this.run("pnpm", "install", "--prefer-offline");
  }

  /** Lets the copy restore what the workspace has already built. */
  borrowCache() {
    const cache = process.env.TURBO_CACHE_DIR ?? join(ROOT, ".turbo/cache");
    Object.assign(this.env, { TURBO_CACHE_DIR: cache, TURBO_CACHE: "local:r" });
  }

  /**
   * @param {string} command
   * @param {string[]} args
   * @returns {{ ok: boolean, stdout: string, output: string }}
   */
  attempt(command, ...args) {
    const options = { cwd: this.folder, env: this.env, maxBuffer: 2 ** 28 };
    const { status, stdout, stderr, error } = spawnSync(command, args, {
      ...options,
      encoding: "utf8",
    });
    if (error) throw error;
    return { ok: status === 0, stdout, output: stdout + stderr };
  }

  /**
   * @param {string} command
   * @param {string[]} args
   * @returns {string} its standard output; a failure is thrown
   */
  run(command, ...args) {
    const { ok, stdout, output } = this.attempt(command, ...args);
    if (!ok) throw new Error(`${[command, ...args].join(" ")} failed:\n${output.slice(-8000)}`);
    return stdout;
  }

  /**
   * @param {string} path
   * @param {(text: string) => string} change gets "" for a new file
   */
  edit(path, change) {
    const file = join(this.folder, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, change(existsSync(file) ? readFileSync(file, "utf8") : ""));
  }

  commit() {
    this.run("git", "add", "--all");
    this.run("git", "commit", "--quiet", "--no-gpg-sign", "--no-verify", "--message=Scratch");
  }

  /** Undoes every edit since the last commit. */
  revert() {
    this.run("git", "checkout", "--quiet", ".");
    this.run("git", "clean", "--quiet", "--force", "-d");
  }

  remove() {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
