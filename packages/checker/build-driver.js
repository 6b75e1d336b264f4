// Puts the driver, which runs inside the sandbox, into the package's code as text.
import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { build } from "esbuild";

const PYTHON = "src/driver/python";

/** @returns {Promise<Record<string, string>>} */
async function python() {
  const all = await readdir(PYTHON, { recursive: true });
  const names = all.filter((name) => name.endsWith(".py")).sort();
  const texts = await Promise.all(names.map((name) => readFile(`${PYTHON}/${name}`, "utf8")));
  return Object.fromEntries(names.map((name, at) => [name.replaceAll("\\", "/"), texts[at]]));
}

/** @returns {Promise<string>} a script that leaves no global behind, and whose value is `perform` */
async function typescript() {
  const { outputFiles } = await build({
    entryPoints: ["src/driver/typescript/index.ts"],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    globalName: "harness",
    target: "es2023",
  });
  return `(() => { "use strict"; ${outputFiles[0].text}; return harness.perform; })()`;
}

/** @returns {Promise<string>} the source of the module `virtual:driver` */
export async function driverModule() {
  const code = { python: await python(), typescript: await typescript() };
  const version = createHash("sha1").update(JSON.stringify(code.python)).digest("hex");
  return `export default ${JSON.stringify({ name: "checker", version, ...code })}`;
}
