import type { Binder } from "./bindings.ts";
import { part, type Rewrite, type Source } from "./syntax.ts";

/** Rewrites the statement's names to the learner's own. */
export function respelling(source: Source, { variables, members, keys }: Binder["spelling"]): Rewrite {
  return (node, inner) => {
    const name = source.of(part(node, "name"));
    const [object, value] = [part(node, "expression"), part(node, "initializer")];
    switch (node.kind) {
      case "Identifier":
        return node.role === "name" ? undefined : variables.get(source.of(node));
      case "PropertyAccessExpression":
        return object && members.has(name) ? `${inner(object)}.${members.get(name)}` : undefined;
      case "PropertyAssignment":
        return value && keys.has(name) ? `${keys.get(name)}: ${inner(value)}` : undefined;
      case "ShorthandPropertyAssignment": {
        const own = keys.get(name) ?? variables.get(name);
        return own && (keys.has(name) ? `${own}: ${name}` : `${name}: ${own}`);
      }
      default:
        return undefined;
    }
  };
}
