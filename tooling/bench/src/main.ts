// `npm run bench [-- NAME...]`: runs each file of `benchmarks/` in a process of its own.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join, parse } from "node:path";
import { fileURLToPath } from "node:url";

const folder = fileURLToPath(new URL("benchmarks", import.meta.url));
const all = readdirSync(folder).map((file) => parse(file).name);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;

const unknown = chosen.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${all.join(", ")}`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${availableParallelism()} × ${cpus()[0]?.model}`);
for (const name of chosen) {
  console.log(`\n${name}`);
  const args = [...process.execArgv, "--expose-gc", join(folder, `${name}.ts`)];
  if (spawnSync(process.execPath, args, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
