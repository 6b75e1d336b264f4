import { execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { formatMessage } from "publint/utils";

/** The packages are ESM only, so how `require` and Node 10 would resolve them is no fault. */
const NOT_SUPPORTED = ["node10", "node16-cjs"];

/** @returns {Uint8Array<ArrayBuffer>} */
function pack() {
  const folder = mkdtempSync(join(tmpdir(), "lab-pack-"));
  try {
    const file = join(folder, "package.tgz");
    execSync(`pnpm pack --out "${file}"`, { stdio: ["ignore", "ignore", "inherit"] });
    return new Uint8Array(readFileSync(file));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** @returns {Promise<string[]>} what publint and "Are the types wrong?" find in the packed package */
export async function tarballFaults() {
  const tarball = pack();
  const { messages, pkg } = await publint({ pack: { tarball: tarball.buffer }, level: "warning" });
  const linted = messages.map((message) => `publint: ${formatMessage(message, pkg)}`);
  if (!pkg.exports) return linted;
  const analysis = await checkPackage(createPackageFromTarballData(tarball));
  if (!analysis.types) return [...linted, "attw: the package has no types"];
  const problems = analysis.problems.filter(
    (problem) => !("resolutionKind" in problem && NOT_SUPPORTED.includes(problem.resolutionKind)),
  );
  return [...linted, ...problems.map((problem) => `attw: ${JSON.stringify(problem)}`)];
}
