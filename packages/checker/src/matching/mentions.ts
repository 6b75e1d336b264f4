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

const known = {
  python: new WeakMap<Suite, Mentions>(),
  typescript: new WeakMap<Suite, Mentions>(),
};

function read(suite: Suite, runtime: RuntimeName): Mentions {
  const [names, members] = [new Set<string>(), new Set<string>()];
  for (const block of suite.blocks) {
    // In TypeScript, a whole run is a call of `solve`.
    if (runtime === "typescript" && block.source.includes("lab.run")) names.add("solve");
    if (!block.loads && runtime === "python") continue;

    const isForeign = block.runtime !== runtime;
    const spelt = (name: string) => (isForeign ? inTypeScript(name) : name);
    const words = block.loads ? codeOf(block).matchAll(/(\.?)([\p{L}\d_$]+)/gu) : [];
    for (const [, dot, word = ""] of words) (dot ? members : names).add(spelt(word));
    for (const { name, methods } of block.requires) {
      names.add(spelt(name));
      for (const method of methods) members.add(spelt(method));
    }
    // Python's operators are methods there.
    if (isForeign) for (const method of METHODS.values()) members.add(method);
  }
  return { names, members };
}

/** In the spelling of the program's language. */
export function mentionsOf(suite: Suite, runtime: RuntimeName): Mentions {
  const mentions = known[runtime].get(suite) ?? read(suite, runtime);
  known[runtime].set(suite, mentions);
  return mentions;
}
