import type { Scope } from "@lab/runtime";

/** Past this many values the state is a table of data, which is slow to copy and seldom changed. */
const MAX_VALUES = 5000;

/** Every function has these, and no program keeps anything in them. */
const FIXED: readonly PropertyKey[] = ["length", "name", "prototype", "constructor"];

/**
 * Puts the program's own state back between a law's tries, so that one cannot spoil the next:
 * top-level variables and static fields, with the containers and objects in them.
 */
export class Checkpoint {
  readonly #undo: (() => void)[] = [];
  #left = MAX_VALUES;

  /** It does not look into what `isForeign`. */
  constructor(scopes: Iterable<Scope>, isForeign: (value: unknown) => boolean) {
    const waiting = new Set<unknown>([...scopes].flatMap((scope) => this.#keepNames(scope)));
    for (const value of waiting) {
      if (Object(value) !== value || isForeign(value)) continue;
      for (const inner of this.#keep(Object(value))) waiting.add(inner);
    }
  }

  restore(): void {
    for (const undo of this.#undo) undo();
  }

  #keepNames(scope: Scope): unknown[] {
    const variables = Object.entries(scope);
    this.#undo.push(() => {
      for (const [name, value] of variables)
        if (!Object.is(scope[name], value)) scope[name] = value;
    });
    return variables.map(([, value]) => value);
  }

  /** Copies one value, and gives those in it. */
  #keep(value: object): unknown[] {
    const isList = Array.isArray(value) || ArrayBuffer.isView(value);
    const isKeyed = value instanceof Map || value instanceof Set;
    const keys = isList || isKeyed ? [] : Reflect.ownKeys(value);
    const size = isKeyed ? value.size : isList ? Object(value).length : keys.length;
    if (!(size <= this.#left) || ArrayBuffer.isView(value)) return [];
    this.#left -= size;
    if (Array.isArray(value)) {
      const items = [...value];
      if (!Object.isFrozen(value)) this.#undo.push(() => value.splice(0, Infinity, ...items));
      return items;
    }
    if (!isKeyed) return this.#keepFields(value, keys);
    const entries: [unknown, unknown][] = [...value.entries()];
    this.#undo.push(() => {
      value.clear();
      for (const [key, item] of entries)
        value instanceof Map ? value.set(key, item) : value.add(key);
    });
    return entries.flat();
  }

  #keepFields(value: object, keys: readonly PropertyKey[]): unknown[] {
    const own = keys.filter((key) => typeof value !== "function" || !FIXED.includes(key));
    const fields = own.flatMap((key) => {
      const field = Reflect.getOwnPropertyDescriptor(value, key);
      return field && "value" in field ? [[key, field.value] as const] : [];
    });
    this.#undo.push(() => {
      const now = Reflect.ownKeys(value);
      for (const key of now.length > keys.length ? now : []) {
        if (!keys.includes(key)) Reflect.deleteProperty(value, key);
      }
      for (const [key, held] of fields) Reflect.set(value, key, held);
    });
    return fields.map(([, held]) => held);
  }
}
