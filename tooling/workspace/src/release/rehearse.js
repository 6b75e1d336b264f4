// `npm run release:rehearse`: a whole release in a scratch copy, against a registry on loopback,
// and then each way of installing `lab` outside the checkout.
import { deepStrictEqual, strictEqual } from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ScratchCopy } from "../scratch-copy.js";
import { freshProject, useLab } from "./installed-lab.js";
import { startRegistry } from "./registry.js";

const copy = new ScratchCopy();
const registry = await startRegistry();
const projects = mkdtempSync(join(tmpdir(), "lab-projects-"));

/** @returns {Promise<string[]>} the versions that were new to the registry */
async function publish() {
  const before = await registry.versions();
  const { env } = copy;
  // Every setting that names a registry says loopback, so nothing can reach a real one.
  copy.env = { ...env, npm_config_registry: registry.url, pnpm_config_registry: registry.url };
  copy.run("pnpm", "exec", "turbo", "run", "build", "--filter=./apps/*");
  copy.run("pnpm", "exec", "changeset", "publish");
  copy.env = env;
  return (await registry.versions()).filter((version) => !before.includes(version));
}

/**
 * @param {string} name
 * @param {string[]} args
 */
function installAndUse(name, args) {
  const folder = join(projects, name);
  const run = freshProject(folder, args);
  useLab(folder, run);
  console.log(`From ${name}: lab ran, checked, graded and made a site`);
  return run;
}

try {
  copy.borrowCache();
  const token = `${registry.url.replace("http:", "")}:_authToken=rehearsal`;
  copy.edit(".npmrc", () => `@lab:registry=${registry.url}\n${token}\n`);
  copy.run("git", "rm", "--quiet", "--ignore-unmatch", ".changeset/*.md");
  copy.commit();
  console.log(`The first release published ${(await publish()).length} packages`);

  copy.edit(".changeset/rehearsal.md", () => '---\n"@lab/rational": minor\n---\n\nA rehearsal.\n');
  copy.commit();
  copy.run("pnpm", "exec", "node", "tooling/workspace/src/release/version.js");
  copy.commit();
  const published = await publish();
  console.log(`A changeset for @lab/rational published ${published.join(" and ")}`);
  deepStrictEqual(
    published.map((version) => version.replace(/@[^@]+$/, "")),
    ["@lab/cli", "@lab/rational"],
  );

  const run = installAndUse("the registry", [`--@lab:registry=${registry.url}`, ...published]);
  const use = 'import { Rational } from "@lab/rational"; console.log(String(new Rational(2, -4)))';
  strictEqual(run(process.execPath, "--input-type=module", "--eval", use), "-1/2\n");
  console.log("From the registry: @lab/rational was imported and used");

  const tarball = join(projects, "lab.tgz");
  copy.run("pnpm", "--filter=@lab/cli", "pack", "--out", tarball);
  installAndUse("the tarball", [tarball]);
  installAndUse("git", [`git+${pathToFileURL(copy.folder)}`]);
} finally {
  await registry.stop();
  copy.remove();
  rmSync(projects, { recursive: true, force: true });
}
