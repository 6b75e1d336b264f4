#!/usr/bin/env node
// npm run mutate -- packages/salon [solution.py ...]: lists the changed solutions that still pass.
import { parseArgs } from "node:util";
import { Checker, claimsOf } from "@lab/checker";
import { nodeHost } from "@lab/checker/node";
import { builtIn } from "./built-in.js";
import { mutantsOf } from "./mutants.js";

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { every: { type: "string", default: "1" } },
});
const [folder = ".", ...only] = positionals;
const { lesson } = await builtIn(folder);
const checker = new Checker(nodeHost());

/**
 * Tries one check at a time, starting with the one that caught the last mutant.
 * @param {import("@lab/checker").Program} program
 * @param {import("@lab/checker").Suite[]} suites
 */
async function fateOf(program, suites) {
  let fate = "survived";
  for (const [at, suite] of suites.entries()) {
    const { status, parsed } = await checker.check(program, suite, { callPath: false });
    if (!parsed) return "unparsed";
    if (status === "unchecked") fate = status;
    if (status === "failed") {
      suites.unshift(...suites.splice(at, 1));
      return "caught";
    }
  }
  return fate;
}

try {
  for (const { kind, program } of claimsOf(lesson)) {
    const name = Object.keys(lesson.files).find((each) => lesson.files[each] === program.source);
    if (kind !== "solution" || (only.length > 0 && !only.includes(name ?? ""))) continue;
    const suite = lesson.suite(program.runtime);
    const suites = suite.blocks.map((block) => ({ ...suite, blocks: [block] }));
    const mutants = mutantsOf(program).filter((_, at) => at % Number(values.every) === 0);
    /** @type {Record<string, number>} */
    const counts = {};
    for (const { source, line, change } of mutants) {
      const fate = await fateOf({ ...program, source }, suites);
      counts[fate] = (counts[fate] ?? 0) + 1;
      if (fate === "caught" || fate === "unparsed") continue;
      const shown = change === "dropped" ? program.source : source;
      console.log(`${name}:${line} ${fate}, ${change}: ${shown.split("\n")[line - 1]?.trim()}`);
    }
    const summary = Object.entries(counts).map(([fate, count]) => `${count} ${fate}`);
    console.log(`${lesson.manifest.id}/${name}: ${summary.join(", ")}`);
  }
} finally {
  checker.close();
}
