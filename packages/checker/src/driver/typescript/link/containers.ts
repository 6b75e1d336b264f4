// Arrays, sets, maps and records, of which each side has a copy.
import type { Shared } from "../../../host/wire.ts";
import { define } from "./kinds.ts";

export interface Container<T = object> {
  readonly name: Shared[1];
  make(): T;
  /** A fresh list of what it holds: keys and values in turn, if it has keys. */
  items(container: T): unknown[];
  fill(container: T, items: readonly unknown[]): void;
}

const list: Container<unknown[]> = {
  name: "list",
  make: () => [],
  items: (array) => array.slice(),
  fill(array, items) {
    if (Object.isFrozen(array)) return;
    array.length = 0;
    for (const item of items) array.push(item);
  },
};

const set: Container<Set<unknown>> = {
  name: "set",
  make: () => new Set(),
  items: (members) => [...members],
  fill(members, items) {
    members.clear();
    for (const item of items) members.add(item);
  },
};

const dict: Container<Map<unknown, unknown>> = {
  name: "dict",
  make: () => new Map(),
  items: (map) => [...map].flat(),
  fill(map, items) {
    map.clear();
    for (let at = 0; at < items.length; at += 2) map.set(items[at], items[at + 1]);
  },
};

const record: Container = {
  name: "record",
  make: () => ({}),
  items: (fields) => Object.entries(fields).flat(),
  fill(fields, items) {
    for (const key of Object.keys(fields)) Reflect.deleteProperty(fields, key);
    for (let at = 0; at < items.length; at += 2) define(fields, String(items[at]), items[at + 1]);
  },
};

export const CONTAINERS: readonly Container[] = [list, set, dict, record];

/** Whether its keys and values are all there is to it. */
function isRecord(thing: object): boolean {
  return Reflect.ownKeys(thing).every((key) => {
    const field = Object.getOwnPropertyDescriptor(thing, key);
    return typeof key === "string" && field?.enumerable && "value" in field;
  });
}

/** An object of a subclass is no container: it has methods of its own. */
export function containerOf(thing: object): Container | undefined {
  const prototype = Object.getPrototypeOf(thing);
  if (prototype === Array.prototype && Array.isArray(thing)) return list;
  if (prototype === Set.prototype) return set;
  if (prototype === Map.prototype) return dict;
  const isPlain = prototype === Object.prototype || prototype === null;
  return isPlain && isRecord(thing) ? record : undefined;
}

/** A container that the other side has too, with what it held when they last agreed. */
export class Watched {
  items: readonly unknown[] = [];
  #thing: object | undefined;
  readonly #weak: WeakRef<object>;

  constructor(
    readonly container: Container,
    thing: object,
  ) {
    this.#thing = thing;
    this.#weak = new WeakRef(thing);
  }

  get thing(): object {
    return Object(this.#thing);
  }

  get isChanged(): boolean {
    const [before, now] = [this.items, this.container.items(this.thing)];
    if (now.length !== before.length) return true;
    for (let at = 0; at < now.length; at++) {
      if (now[at] !== before[at] && !Object.is(now[at], before[at])) return true;
    }
    return false;
  }

  /** QuickJS frees a thing as soon as nobody holds it, so letting go of it for a moment tells. */
  isHeldElsewhere(): boolean {
    this.#thing = undefined;
    this.#thing = this.#weak.deref();
    return this.#thing !== undefined;
  }
}
