// `npm run release:version`: turns the pending changesets into versions and changelogs.
// The CLI bundles the libraries, which changesets cannot see, so it is given a changeset of its own.
import { execSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";

const CLI = "@lab/cli";
const PLAN = "node_modules/release-plan.json";

execSync(`changeset status --output=${PLAN}`, { stdio: "inherit" });
/** @type {{ releases: { name: string, type: string, newVersion: string }[] }} */
const { releases } = JSON.parse(readFileSync(PLAN, "utf8"));
rmSync(PLAN);

const { devDependencies } = JSON.parse(readFileSync("apps/cli/package.json", "utf8"));
const bundled = releases.filter(({ name, type }) => type !== "none" && name in devDependencies);
if (bundled.length > 0) {
  const list = bundled.map(({ name, newVersion }) => `${name} ${newVersion}`).join(", ");
  writeFileSync(".changeset/bundled.md", `---\n"${CLI}": patch\n---\n\nBundles ${list}.\n`);
}
execSync("changeset version", { stdio: "inherit" });
execSync("pnpm install --lockfile-only --no-frozen-lockfile", { stdio: "inherit" });
execSync("biome format --write apps packages", { stdio: "inherit" });
