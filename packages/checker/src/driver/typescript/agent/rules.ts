// How the program's things look to checks in each language.
import type { Platform } from "@lab/runtime";
import { OPERATIONS, operate, type Rules } from "../link/access.ts";
import { MISSING } from "../link/handles.ts";
import { type Class, chainOf, classOf, isClass } from "../link/kinds.ts";
import { show } from "../values.ts";
import { membersOf } from "./program.ts";
import { construct, methodFor } from "./subclass.ts";

const identities = new Map<unknown, number>();
const unbound = new Map<unknown, unknown>();

const PYTHON_OPERATIONS: typeof OPERATIONS = {
  repr: (thing: object) =>
    thing.toString === Object.prototype.toString ? show(thing) : String(thing),
  bool: (thing: unknown) => Boolean(thing),
  int: (thing: unknown) => Math.trunc(Number(thing)),
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  hash(thing: unknown) {
    if (!identities.has(thing)) identities.set(thing, identities.size);
    return identities.get(thing);
  },
  len(thing: { length?: unknown; size?: unknown }) {
    const length = thing.length ?? thing.size;
    if (typeof length !== "number") throw new TypeError("the value has no length or size");
    return length;
  },
  getitem: (thing: object, key: string) =>
    thing instanceof Map ? thing.get(key) : Reflect.get(thing, key),
  contains: (thing: Iterable<unknown> & Partial<Set<unknown> & unknown[]>, item: unknown) =>
    thing.has?.(item) ?? thing.includes?.(item) ?? [...thing].includes(item),
  dir(thing: object) {
    const holders = [...chainOf(thing), ...(isClass(thing) ? chainOf(thing.prototype) : [])];
    const own = holders.filter((each) => each !== Object.prototype && each !== Function.prototype);
    return [...new Set(own.flatMap(namesIn))].sort();
  },
};

/** Without those that every function or prototype has, and Python's classes do not. */
function namesIn(holder: object): string[] {
  const hidden = typeof holder === "function" ? ["length", "name", "prototype"] : ["constructor"];
  return Object.getOwnPropertyNames(holder).filter((name) => !hidden.includes(name));
}

/** A method as a function of `self`. It is the same each time, so that `is` can compare them. */
function withSelf(method: unknown): unknown {
  if (typeof method !== "function" || isClass(method)) return method;
  if (!unbound.has(method)) unbound.set(method, Function.prototype.call.bind(method));
  return unbound.get(method);
}

function get(thing: unknown, name: string): unknown {
  const value = Object(thing)[name];
  return value === undefined && !(name in Object(thing)) ? MISSING : value;
}

/** Python's `vars`. */
export function dictOf(thing: object): object {
  if (!isClass(thing)) return { ...thing };
  const [members, names] = [membersOf(thing), [thing, thing.prototype].flatMap(namesIn)];
  return Object.fromEntries(names.map((name) => [name, withSelf(members[name])]));
}

export function typeScriptRules(platform: Platform): Rules {
  const operations = { ...OPERATIONS, ...PYTHON_OPERATIONS, await: platform.awaited };
  return {
    get,
    construct,
    set: (thing, name, value) => void Object.assign(Object(thing), { [name]: value }),
    delete: (thing, name) => void delete Object(thing)[name],
    operate: (name, operands) => operate(operations, name, operands),
  };
}

/** To Python, a class has its instances' methods, and an object's method is bound to it. */
export function pythonRules(plain: Rules, declared: () => Class[]): Rules {
  function ofClass(kind: Class, name: string): unknown {
    if (name === "__base__") return classOf(kind.prototype) ?? null;
    if (name === "__subclasses__") {
      return () => declared().filter((each) => classOf(each.prototype) === kind);
    }
    const holder = chainOf(kind.prototype).find((each) => Object.hasOwn(each, name));
    const field = holder && Object.getOwnPropertyDescriptor(holder, name);
    return field ? withSelf(field.value ?? field.get) : MISSING;
  }
  const staticsOf = (kind: Class) => chainOf(kind).filter(isClass).flatMap(namesIn);
  return {
    ...plain,
    get(thing, name, isCalled) {
      if (isClass(thing) && !staticsOf(thing).includes(name)) return ofClass(thing, name);
      const value = get(thing, name);
      if (isCalled || typeof value !== "function" || isClass(value)) return value;
      // A field that holds a function is no method.
      return !isClass(thing) && Object.hasOwn(Object(thing), name) ? value : value.bind(thing);
    },
    set(thing, name, value) {
      const isMethod = isClass(thing) && !Object.hasOwn(thing, name) && typeof value === "function";
      if (isMethod) plain.set(thing.prototype, name, methodFor(value));
      else plain.set(thing, name, value);
    },
  };
}
