// Does to this side's things what the other side asks.
import type { Access, Answer } from "../../../host/wire.ts";
import { MISSING } from "./handles.ts";
import { type Class, isClass } from "./kinds.ts";
import type { Link } from "./link.ts";

/** What the other side may see and do. Each throws to refuse, and may give `MISSING`. */
export interface Rules {
  /** With `isCalled`, the member is called on `thing` at once. */
  get(thing: unknown, name: string, isCalled: boolean): unknown;
  set(thing: unknown, name: string, value: unknown): void;
  delete(thing: unknown, name: string): void;
  construct(kind: Class, args: unknown[]): unknown;
  operate(name: string, operands: unknown[]): unknown;
}

/** What a handle of TypeScript's needs. */
export const OPERATIONS: Readonly<Record<string, (thing: never, other: never) => unknown>> = {
  str: (thing: unknown) => String(thing),
  float: (thing: unknown) => Number(thing),
  iter(thing: Iterable<unknown>) {
    if (!thing?.[Symbol.iterator]) throw new TypeError("the value is not iterable");
    return (function* () {
      yield* thing;
    })();
  },
  next(iterator: Iterator<unknown>) {
    const { done, value } = iterator.next();
    return done ? MISSING : value;
  },
  keys: (thing: object) => Object.getOwnPropertyNames(thing),
  descriptor: (thing: object, name: string) => Object.getOwnPropertyDescriptor(thing, name),
};

export function operate(table: typeof OPERATIONS, name: string, operands: unknown[]): unknown {
  const operation = Object.hasOwn(table, name) ? table[name] : undefined;
  if (!operation) throw new TypeError(`TypeScript has no operation ${name}`);
  return Reflect.apply(operation, undefined, operands);
}

function call(rules: Rules, callee: unknown, self: unknown, args: unknown[], name: string) {
  if (typeof callee !== "function") throw new TypeError(`${name} is not a function`);
  return isClass(callee) ? rules.construct(callee, args) : Reflect.apply(callee, self, args);
}

function perform({ decode }: Link, rules: Rules, access: Access): unknown {
  if (access[0] === "operate") return rules.operate(access[1], access[2].map(decode));
  const thing = decode(access[1]);
  if (access[0] === "get") return rules.get(thing, access[2], false);
  if (access[0] === "set") return rules.set(thing, access[2], decode(access[3]));
  if (access[0] === "delete") return rules.delete(thing, access[2]);
  if (access[0] === "call")
    return call(rules, thing, undefined, access[2].map(decode), "the value");
  const method = rules.get(thing, access[2], true);
  return method === MISSING ? method : call(rules, method, thing, access[3].map(decode), access[2]);
}

export function serve(link: Link, rules: Rules, access: Access): Answer {
  const value = perform(link, rules, access);
  if (value !== MISSING) return ["value", link.encode(value)];
  if (access[0] === "invoke") return ["missing", `TypeError: ${access[2]} is not a function`];
  return ["missing", access[0] === "get" ? `TypeError: there is no ${access[2]}` : ""];
}
