// What the program may do with a thing that a check has handed it.
import { OPERATIONS, operate, type Rules } from "../link/access.ts";
import { MISSING } from "../link/handles.ts";
import { chainOf, define, isNative, ownerOf } from "../link/kinds.ts";
import type { Link } from "../link/link.ts";

const { call } = Function.prototype;
const HIDDEN: readonly string[] = ["constructor", "__proto__"];

/** It may call a function, and use an object's own members and those of the object's class. */
export function rulesFor(link: Link): Rules {
  const isOpen = (thing: unknown): thing is object =>
    typeof thing === "object" &&
    thing !== null &&
    thing !== globalThis &&
    !link.isForeign(thing) &&
    !ownerOf(thing);
  const opened = (thing: unknown, name: unknown = ""): object => {
    if (isOpen(thing) && typeof name === "string" && !HIDDEN.includes(name)) return thing;
    throw new TypeError("this belongs to the check");
  };
  const holderOf = (thing: object, name: string) =>
    chainOf(thing).find((each) => each !== Object.prototype && Object.hasOwn(each, name));
  return {
    get(thing, name, isCalled) {
      if (typeof thing === "function" && name === "call" && isCalled) return call;
      if (!isOpen(thing) || HIDDEN.includes(name)) return MISSING;
      if (!holderOf(opened(thing, name), name)) return MISSING;
      const value = Reflect.get(thing, name);
      // The language's own methods would work on any `this`.
      const isLoose = typeof value === "function" && !link.isForeign(value) && isNative(value);
      return isLoose ? value.bind(thing) : value;
    },
    set(thing, name, value) {
      const own = opened(thing, name);
      if (holderOf(own, name)) Object.assign(own, { [name]: value });
      else define(own, name, value);
    },
    delete: (thing, name) => void Reflect.deleteProperty(opened(thing, name), name),
    construct: (kind, args) => new kind(...args),
    operate: (name, [thing, key]) => operate(OPERATIONS, name, [opened(thing, key), key]),
  };
}
