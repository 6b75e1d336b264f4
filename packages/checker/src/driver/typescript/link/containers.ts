// Arrays, sets, maps and records, of which each side has a copy.
import type { Shared } from "../../../host/wire.ts";
import { define } from "./kinds.ts";

export const CONTAINERS = { list: Array, set: Set, dict: Map, record: Object };

export function nameOf(container: object): Shared[1] {
  if (Array.isArray(container)) return "list";
  if (container instanceof Set) return "set";
  return container instanceof Map ? "dict" : "record";
}

/** Whether its items are all there is to it. An object of a subclass has methods too. */
export function isContainer(thing: object): boolean {
  const name = nameOf(thing);
  const prototype = Object.getPrototypeOf(thing) ?? Object.prototype;
  if (prototype !== CONTAINERS[name].prototype) return false;
  const isField = (key: PropertyKey) => {
    const field = Object.getOwnPropertyDescriptor(thing, key);
    return typeof key === "string" && field?.enumerable && "value" in field;
  };
  return name !== "record" || Reflect.ownKeys(thing).every(isField);
}

/** What it holds: keys and values in turn, if it has keys. An array is its own items. */
export function itemsOf(container: object): readonly unknown[] {
  if (Array.isArray(container)) return container;
  if (container instanceof Set) return [...container];
  return (container instanceof Map ? [...container] : Object.entries(container)).flat();
}

export function holds(container: object, items: readonly unknown[]): boolean {
  const now = itemsOf(container);
  if (now.length !== items.length) return false;
  for (let at = 0; at < now.length; at++) {
    if (now[at] !== items[at] && !Object.is(now[at], items[at])) return false;
  }
  return true;
}

export function fill(container: object, items: readonly unknown[]): void {
  if (Array.isArray(container)) {
    if (Reflect.set(container, "length", 0)) for (const item of items) container.push(item);
  } else if (container instanceof Set) {
    container.clear();
    for (const item of items) container.add(item);
  } else if (container instanceof Map) {
    container.clear();
    for (let at = 0; at < items.length; at += 2) container.set(items[at], items[at + 1]);
  } else {
    for (const key of Object.keys(container)) Reflect.deleteProperty(container, key);
    for (let at = 0; at < items.length; at += 2) define(container, `${items[at]}`, items[at + 1]);
  }
}
