import { WinnowFilter } from "@dodona/dolos-core";
import type { Program, RuntimeName } from "@lab/checker";
import { sourcesOf } from "../sources.ts";
import { tokenize } from "./tokens.ts";

/** A fingerprint stands for this many tokens, which is a line or two. */
const LENGTH = 14;
/** One fingerprint is kept of every so many. */
const WINDOW = 4;

const some = new WinnowFilter(LENGTH, WINDOW);
const every = new WinnowFilter(LENGTH, 1);

export function fingerprintsOf(program: Program): Set<number> {
  const hashes = new Set<number>();
  for (const { text } of sourcesOf(program)) {
    for (const { hash } of some.fingerprints(tokenize(text, program.runtime).kinds))
      hashes.add(hash);
  }
  return hashes;
}

/** Whichever of them a program that holds this text may have. */
export function allFingerprintsOf(text: string, runtime: RuntimeName): number[] {
  return every.fingerprints(tokenize(text, runtime).kinds).map(({ hash }) => hash);
}

/** For each of the program's sources, the lines that these fingerprints were taken from. */
export function linesWith(program: Program, hashes: ReadonlySet<number>): Set<number>[] {
  return sourcesOf(program).map(({ text }) => {
    const { kinds, lines } = tokenize(text, program.runtime);
    const found = some.fingerprints(kinds).filter(({ hash }) => hashes.has(hash));
    return new Set(found.flatMap(({ start, stop }) => lines.slice(start, stop + 1)));
  });
}
