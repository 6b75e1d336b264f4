import type { RuntimeName } from "@lab/runtime";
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
  for (const { source, requires } of suite.blocks.filter(({ loads }) => loads)) {
    for (const [, dot, word = ""] of codeOf({ runtime, source }).matchAll(
      /(\.?)([\p{L}\d_$]+)/gu,
    )) {
      (dot ? members : names).add(word);
    }
    for (const { name, methods } of requires) {
      names.add(name);
      for (const method of methods) members.add(method);
    }
  }
  known.set(suite, { names, members });
  return { names, members };
}
