// Does to this side's things what the other side asks.
import type { Access, Answer } from "../../../host/wire.ts";
import { MISSING } from "./handles.ts";
import { isClass } from "./kinds.ts";
import type { Link } from "./link.ts";

/** What the other side may see and do. Each throws to refuse. */
export interface Rules {
  /** A member, or `MISSING`. With `isCalled`, it is called on `thing` at once. */
  get(thing: unknown, name: string, isCalled: boolean): unknown;
  set(thing: unknown, name: string, value: unknown): void;
  delete(thing: unknown, name: string): void;
  construct(kind: new (...args: unknown[]) => object, args: unknown[]): unknown;
  /** Its result, or `MISSING`. */
  operate(name: string, operands: unknown[]): unknown;
}

type Operation = (thing: never, other: never) => unknown;

/** What a handle of TypeScript's needs. */
export const OPERATIONS: Readonly<Record<string, Operation>> = {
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

export function serve({ encode, decode }: Link, rules: Rules, access: Access): Answer {
  const answer = (value: unknown, text = ""): Answer =>
    value === MISSING ? ["missing", text] : ["value", encode(value)];
  if (access[0] === "operate") return answer(rules.operate(access[1], access[2].map(decode)));
  const thing = decode(access[1]);
  switch (access[0]) {
    case "get":
      return answer(rules.get(thing, access[2], false), `TypeError: there is no ${access[2]}`);
    case "set":
      return answer(rules.set(thing, access[2], decode(access[3])));
    case "delete":
      return answer(rules.delete(thing, access[2]));
    case "call":
      return answer(call(rules, thing, undefined, access[2].map(decode), "the value"));
    case "invoke": {
      const [, , name, args] = access;
      const method = rules.get(thing, name, true);
      if (method === MISSING) return ["missing", `TypeError: ${name} is not a function`];
      return answer(call(rules, method, thing, args.map(decode), name));
    }
    default:
      throw new TypeError("there is no such request");
  }
}
