import type { Problem } from "../../../problem.ts";
import { stop } from "./stop.ts";

const TRAPS = ["apply", "construct", "get", "set", "has", "ownKeys", "getPrototypeOf"] as const;

const standIns = new WeakSet<object>();
const partial = new WeakSet<object>();

export const isMissing = (value: unknown): boolean => standIns.has(Object(value));

export const isLent = (value: unknown): boolean =>
  isMissing(value) || partial.has(Object(value)) || value === globalThis;

/** Stands for something that is not here. It may be passed around, and any use of it stops. */
export function standIn(problem: Problem, traps: ProxyHandler<object> = {}): object {
  const refusals = Object.fromEntries(TRAPS.map((trap) => [trap, () => stop(problem)]));
  const made = new Proxy(Object.bind(undefined), { ...refusals, ...traps });
  standIns.add(made);
  return made;
}

/** A package that is not here. Even taking names from it is no use of it yet. */
export function missingModule(name: string): object {
  const problem = { kind: "module", name } as const;
  const get = (_: object, key: string | symbol) =>
    key === "__esModule" || (key === "then" ? undefined : standIn(problem));
  return standIn(problem, { get });
}

/** The part of one of Node's objects that is here. The rest of it is `unsupported`, not undefined. */
export function partOf<T extends object>(name: string, members: T): T {
  const isAsked = (key: string | symbol) =>
    typeof key === "string" && !/^(__esModule|then|toJSON|href|default)$/.test(key);
  const made = new Proxy(members, {
    get: (target, key) =>
      key in target || !isAsked(key)
        ? Reflect.get(target, key)
        : standIn({ kind: "unsupported", name: `${name}.${String(key)}` }),
  });
  partial.add(made);
  return made;
}
