// A check's subclass of one of the program's classes. Its members call back.
import { Property } from "../link/data.ts";
import { type Class, isClass } from "../link/kinds.ts";

/** The class that the checks are making an object of: their own constructor is already running. */
let asked: Class | undefined;

export function construct(kind: Class, args: unknown[]): object {
  asked = kind;
  return new kind(...args);
}

/** A check's function takes `this` as its first argument. */
export function methodFor(member: unknown): unknown {
  if (typeof member !== "function" || isClass(member)) return member;
  return function (this: unknown, ...args: unknown[]) {
    return member(this, ...args);
  };
}

/** A member's key is its name, perhaps after `static`. `new this` makes a whole object. */
export function subclass(name: string, bases: unknown[], members: Record<string, unknown>): Class {
  const [base, ...others] = bases;
  if (!isClass(base) || others.length > 0) throw new TypeError("a class extends exactly one class");
  const { "new this": make, ...rest } = members;
  const kind: Class = class extends base {
    // biome-ignore lint/correctness/noUnreachableSuper: the check's constructor calls it, from afar
    constructor(...args: unknown[]) {
      const isAsked = asked === new.target;
      asked = undefined;
      // biome-ignore lint/correctness/noConstructorReturn: the check's constructor makes the object
      if (typeof make === "function" && new.target === kind && !isAsked) return make(...args);
      super(...args);
    }
  };
  Object.defineProperty(kind, "name", { value: name });
  for (const [key, member] of Object.entries(rest)) {
    if (key === "constructor")
      throw new TypeError("a subclass for TypeScript cannot have __init__");
    const own = key.replace(/^static /, "");
    const holder = own === key ? kind.prototype : kind;
    const field =
      member instanceof Property
        ? { get: methodFor(member.get ?? undefined), set: methodFor(member.set ?? undefined) }
        : { value: methodFor(member), writable: true };
    Reflect.defineProperty(holder, own, Object({ ...field, configurable: true }));
  }
  return kind;
}

/** Python's `super(kind, self)`: the members of the class's parent, which work on `self`. */
export function superOf([kind, self]: unknown[]): object {
  const parent = Object.getPrototypeOf(Object(kind).prototype);
  return new Proxy(Object.create(parent), {
    get(_, name) {
      const member = Reflect.get(parent, name, self);
      return typeof member === "function" && !isClass(member) ? member.bind(self) : member;
    },
  });
}
