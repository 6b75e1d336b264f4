// What kind of thing a value is, as far as a link must know.

export type Class = (new (...args: unknown[]) => object) & { readonly prototype: object };

/** The language's own classes that one side's name may stand for on the other. */
export const COMMON_CLASSES: ReadonlyMap<string, unknown> = new Map(
  [
    ...[Object, Array, Map, Set, Error, TypeError, RangeError],
    ...[SyntaxError, ReferenceError, EvalError, URIError, AggregateError],
  ].map((kind) => [kind.name, kind]),
);

/** Stands for the class of functions. The real one would compile any text. */
export const FUNCTION = Object.defineProperty(class {}, "name", { value: "function" });

/** Every handle, and whether it stands for a class. To look at one would be to make a request. */
export const HANDLES = new WeakMap<object, boolean>();

const CONVERTERS: readonly unknown[] = [String, Number, Boolean, BigInt, Symbol, Function];
const { toString: functionText } = Function.prototype;

export const sourceOf = (code: unknown): string => functionText.call(code);

export const isNative = (code: unknown): boolean =>
  /\{\s*\[native code\]\s*\}$/.test(sourceOf(code));

export function isObject(value: unknown): value is object {
  return typeof value === "function" || (typeof value === "object" && value !== null);
}

/** Whether it is meant for `new`: a `class`, or a function in the old style of one. */
export function isClass(value: unknown): value is Class {
  if (typeof value !== "function" || CONVERTERS.includes(value)) return false;
  if (HANDLES.has(value)) return HANDLES.get(value) === true;
  const prototype = Object.getOwnPropertyDescriptor(value, "prototype");
  if (!prototype || prototype.value instanceof Function) return false;
  return !prototype.writable || (/^\p{Lu}/u.test(value.name) && /\bthis\./.test(sourceOf(value)));
}

/** A thing and its prototypes, the nearest first. */
export function chainOf(thing: object | null): object[] {
  return thing ? [thing, ...chainOf(Object.getPrototypeOf(thing))] : [];
}

/** The class whose `prototype` this is. */
export function ownerOf(prototype: object): Class | undefined {
  const kind = HANDLES.has(prototype)
    ? prototype.constructor
    : Object.getOwnPropertyDescriptor(prototype, "constructor")?.value;
  return isClass(kind) && kind.prototype === prototype ? kind : undefined;
}

/** The classes that it is an instance of, the nearest first, but for `Object`. */
export function classesOf(thing: object): Class[] {
  const prototypes = chainOf(Object.getPrototypeOf(thing));
  return prototypes.flatMap((each) => (each === Object.prototype ? [] : (ownerOf(each) ?? [])));
}

/** Sets an own field. Unlike `=`, it calls no setter, not even that of `__proto__`. */
export function define(holder: object, key: PropertyKey, value: unknown): boolean {
  const field = { value, writable: true, enumerable: true, configurable: true };
  return Reflect.defineProperty(holder, key, field);
}
