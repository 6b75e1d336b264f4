// How the program's things look to checks in each language.
import type { Platform } from "@lab/runtime";
import { OPERATIONS, operate, type Rules } from "../link/access.ts";
import { MISSING } from "../link/handles.ts";
import { type Class, chainOf, classesOf, isClass, isObject } from "../link/kinds.ts";
import { show } from "../values.ts";
import { membersOf } from "./declared.ts";
import { construct, methodFor } from "./subclass.ts";

/** Every function has these, and Python's classes do not. */
const FUNCTIONS_OWN: readonly string[] = ["length", "name", "prototype"];

const identities = new Map<unknown, number>();
const unbound = new WeakMap<object, unknown>();

const MORE_OPERATIONS: typeof OPERATIONS = {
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
  contains(thing: Iterable<unknown> & Partial<Set<unknown> & unknown[]>, item: unknown) {
    return thing.has?.(item) ?? thing.includes?.(item) ?? [...thing].includes(item);
  },
  dir(thing: object) {
    const holders = [...chainOf(thing), ...(isClass(thing) ? chainOf(thing.prototype) : [])];
    const own = holders.filter((each) => each !== Object.prototype && each !== Function.prototype);
    return [...new Set(own.flatMap((holder) => namesIn(holder)))].sort();
  },
};

function namesIn(holder: object): string[] {
  const hidden = typeof holder === "function" ? FUNCTIONS_OWN : ["constructor"];
  return Object.getOwnPropertyNames(holder).filter((name) => !hidden.includes(name));
}

/** A method as a function of `self`. It is the same each time, so that `is` can compare them. */
function withSelf(method: unknown): unknown {
  if (typeof method !== "function" || isClass(method)) return method;
  const make =
    () =>
    (self: unknown, ...args: unknown[]) =>
      Reflect.apply(method, self, args);
  if (!unbound.has(method)) unbound.set(method, make());
  return unbound.get(method);
}

export class TypeScriptRules implements Rules {
  readonly construct = construct;
  readonly #operations: typeof OPERATIONS;

  constructor(platform: Platform) {
    this.#operations = { ...OPERATIONS, ...MORE_OPERATIONS, await: platform.awaited };
  }

  get(thing: unknown, name: string, _isCalled: boolean): unknown {
    const value = Object(thing)[name];
    return value === undefined && !(name in Object(thing)) ? MISSING : value;
  }

  set(thing: unknown, name: string, value: unknown): void {
    Object(thing)[name] = value;
  }

  delete(thing: unknown, name: string): void {
    delete Object(thing)[name];
  }

  operate(name: string, operands: unknown[]): unknown {
    return operate(this.#operations, name, operands);
  }
}

export class PythonRules extends TypeScriptRules {
  constructor(
    platform: Platform,
    /** Those that the program declares. */
    readonly classes: () => Class[],
  ) {
    super(platform);
  }

  override get(thing: unknown, name: string, isCalled: boolean): unknown {
    if (isClass(thing)) {
      const member = this.#ofClass(thing, name);
      if (member !== undefined) return member;
    }
    const value = super.get(thing, name, isCalled);
    if (isCalled || typeof value !== "function" || isClass(value)) return value;
    // A field that holds a function is no method.
    return isObject(thing) && !isClass(thing) && Object.hasOwn(thing, name)
      ? value
      : value.bind(thing);
  }

  override set(thing: unknown, name: string, value: unknown): void {
    const isMethod = isClass(thing) && !Object.hasOwn(thing, name) && typeof value === "function";
    if (isMethod) super.set(thing.prototype, name, methodFor(value));
    else super.set(thing, name, value);
  }

  /** Its own members. */
  dictOf(thing: object): object {
    if (!isClass(thing)) return { ...thing };
    const members = membersOf(thing);
    const names = [...namesIn(thing), ...namesIn(thing.prototype)];
    return Object.fromEntries(names.map((name) => [name, withSelf(members[name])]));
  }

  /** Nothing for a static member, which is got like any other. */
  #ofClass(kind: Class, name: string): unknown {
    const baseOf = (each: Class) => classesOf(each.prototype)[0];
    if (name === "__base__") return baseOf(kind) ?? null;
    if (name === "__subclasses__") {
      return () => this.classes().filter((each) => baseOf(each) === kind);
    }
    const statics = chainOf(kind).filter(isClass).flatMap(namesIn);
    if (statics.includes(name)) return undefined;
    const holder = chainOf(kind.prototype).find((each) => Object.hasOwn(each, name));
    const field = holder && Object.getOwnPropertyDescriptor(holder, name);
    return field ? withSelf(field.value ?? field.get) : MISSING;
  }
}
