// What kind of thing a value is, as far as a link must know.

export type Class = (new (...args: unknown[]) => object) & { readonly prototype: object };

/** What a handle knows without asking. */
export interface Known {
  readonly prototype: object | null;
  readonly members: Record<string, unknown>;
  readonly isClass?: boolean;
  /** The thing to ask about, if that is not the handle's own. */
  readonly subject?: () => unknown;
}

/** Every handle. To look at one would be to make a request. */
export const HANDLES = new WeakMap<object, Known>();

const CONVERTERS: readonly unknown[] = [String, Number, Boolean, BigInt, Symbol, Function];
const { toString: functionText } = Function.prototype;

export const sourceOf = (code: unknown): string => functionText.call(code);

export const isNative = (code: unknown): boolean =>
  /\{\s*\[native code\]\s*\}$/.test(sourceOf(code));

export const isObject = (value: unknown): value is object => Object(value) === value;

/** Whether it is meant for `new`: a `class`, or a function in the old style of one. */
export function isClass(value: unknown): value is Class {
  if (typeof value !== "function") return false;
  if (HANDLES.has(value)) return HANDLES.get(value)?.isClass === true;
  const prototype = Object.getOwnPropertyDescriptor(value, "prototype");
  if (!prototype || prototype.value instanceof Function || CONVERTERS.includes(value)) return false;
  return !prototype.writable || (/^\p{Lu}/u.test(value.name) && /\bthis\./.test(sourceOf(value)));
}

/** A thing and its prototypes, the nearest first. */
export function chainOf(thing: object | null): object[] {
  return thing ? [thing, ...chainOf(Object.getPrototypeOf(thing))] : [];
}

/** The class whose `prototype` this is. */
export function ownerOf(prototype: object): Class | undefined {
  const isNamed = Object.hasOwn(HANDLES.get(prototype)?.members ?? prototype, "constructor");
  const owner = isNamed && prototype.constructor;
  return isClass(owner) && owner.prototype === prototype ? owner : undefined;
}

/** The nearest class that it is an instance of, but for `Object`. */
export function classOf(thing: object): Class | undefined {
  const prototype = Object.getPrototypeOf(thing);
  if (!prototype || prototype === Object.prototype) return undefined;
  return ownerOf(prototype) ?? classOf(prototype);
}

/** Sets an own field. Unlike `=`, it calls no setter, not even that of `__proto__`. */
export function define(holder: object, key: PropertyKey, value: unknown): boolean {
  const field = { value, writable: true, enumerable: true, configurable: true };
  return Reflect.defineProperty(holder, key, field);
}
