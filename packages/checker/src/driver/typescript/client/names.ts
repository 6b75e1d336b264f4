import { MISSING } from "../link/handles.ts";
import type { Connection } from "./connection.ts";

/**
 * What a block's free names mean, for a `with`: our `tools`, then what the lesson has `asked` for,
 * then the language's own, and last the rest of the program's.
 */
export function namesFor(connection: Connection, tools: object, asked: readonly string[]): object {
  const { link } = connection;
  /** Classes and functions. The program may change any other value meanwhile. */
  const lasting = new Map<string, unknown>();
  /** One use of a name is several looks at it. */
  let last: { name: string; count: number; value: unknown } | undefined;
  const find = (name: string | symbol): unknown => {
    if (typeof name === "symbol") return MISSING;
    if (Object.hasOwn(tools, name)) return Reflect.get(tools, name);
    if (lasting.has(name)) return lasting.get(name);
    if (name in globalThis && !asked.includes(name)) return MISSING;
    if (last?.name === name && last.count === connection.count) return last.value;
    const value = connection.ask(["global", name]);
    if (typeof value === "function") lasting.set(name, value);
    last = { name, count: connection.count, value };
    return value;
  };
  link.handles.scope = new Proxy(Object.create(null), {
    has: (_, name) => find(name) !== MISSING,
    get(_, name) {
      const value = find(name);
      last = undefined;
      return value === MISSING ? undefined : value;
    },
    set(_, name, value) {
      last = undefined;
      lasting.delete(String(name));
      return Reflect.set(Object(connection.ask(["global", ""])), name, value);
    },
  });
  return Object(link.handles.scope);
}
