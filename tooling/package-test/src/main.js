#!/usr/bin/env node
// Run in a package's folder, as its `test:package` task. With `--update`, it rewrites the API snapshot.
import { apiChanges, updateApi } from "./api.js";
import { failingExamples } from "./readme.js";
import { tarballFaults } from "./tarball.js";

if (process.argv.includes("--update")) {
  updateApi();
} else {
  const faults = [...(await tarballFaults()), ...apiChanges(), ...(await failingExamples())];
  for (const fault of faults) console.error(`FAIL ${fault}\n`);
  console.log(`As published: ${faults.length} faults`);
  process.exit(faults.length > 0 ? 1 : 0);
}
