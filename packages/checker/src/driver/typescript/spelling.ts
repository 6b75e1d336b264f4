import type { Binder } from "./bindings.ts";
import { isCall, nodesIn, part, parts, type Rewrite, type Source } from "./syntax.ts";

/**
 * Puts the learner's names where the host cannot: on attributes, whose places are found only by a
 * run, and on the keys of options that are not written out in their call.
 */
export function respelling(source: Source, { attributes, keys }: Binder): Rewrite {
  const calls = keys.size > 0 ? nodesIn(source.tree).filter(isCall) : [];
  const inCalls = new Set(
    calls.flatMap((call) => parts(call, "arguments").flatMap((a) => a.children)),
  );
  return (node, inner) => {
    const name = source.of(part(node, "name"));
    const [object, value] = [part(node, "expression"), part(node, "initializer")];
    if (node.kind === "PropertyAccessExpression" && object && attributes.has(name)) {
      return `${inner(object)}.${attributes.get(name)}`;
    }
    if (!/PropertyAssignment$/.test(node.kind) || !keys.has(name)) return undefined;
    return `${inCalls.has(node) ? name : keys.get(name)}: ${value ? inner(value) : name}`;
  };
}
