import type { RuntimeName } from "@lab/runtime";
import { inTypeScript, METHODS } from "../host/typescript-forms.ts";
import { codeOf } from "../reading/outline.ts";
import type { Suite } from "../suite.ts";

/** The words in the checks' code. A name that no check uses need not be the statement's. */
export interface Mentions {
  readonly names: ReadonlySet<string>;
  /** Those that come after a dot, or that `#!requires` lists as methods. */
  readonly members: ReadonlySet<string>;
}

const known = new WeakMap<Suite, Mentions>();

export function mentionsOf(suite: Suite, runtime: RuntimeName): Mentions {
  const found = known.get(suite);
  if (found) return found;
  const [names, members] = [new Set<string>(), new Set<string>()];
  for (const block of suite.blocks.filter(({ loads }) => loads || runtime !== "python")) {
    const isForeign = block.runtime !== runtime;
    const spelt = isForeign ? inTypeScript : String;
    for (const [, dot, word = ""] of codeOf(block).matchAll(/(\.?)([\p{L}\d_$]+)/gu)) {
      if (block.loads) (dot ? members : names).add(spelt(word));
    }
    for (const { name, methods } of block.requires) {
      names.add(spelt(name));
      for (const method of methods) members.add(spelt(method));
    }
    // Operators are methods there, and a whole run is a call of `solve`.
    if (isForeign) for (const method of Object.values(METHODS)) members.add(method);
    if (runtime !== "python" && block.source.includes("lab.run")) names.add("solve");
  }
  known.set(suite, { names, members });
  return { names, members };
}
