import type { Scope } from "@lab/runtime";
import { fill, itemsOf, nameOf } from "../link/containers.ts";
import { isObject } from "../link/kinds.ts";

/** Past this many values the state is a table of data, which is slow to copy and seldom changed. */
const MAX_VALUES = 5000;

/** A getter is left alone, unless it is a scope's way to a variable. */
function fieldsOf(thing: object, isScope: boolean): [string, unknown][] {
  const isKept = (key: string) => "value" in Object(Object.getOwnPropertyDescriptor(thing, key));
  const keys = Object.keys(thing).filter((key) => isScope || isKept(key));
  return keys.map((key) => [key, Reflect.get(thing, key)]);
}

/**
 * Gives a function that puts the program's own state back, so that one try cannot spoil the next:
 * top-level variables and static fields, with all that is in them and is not foreign.
 */
export function checkpoint(scopes: Scope[], isForeign: (value: object) => boolean): () => void {
  const undo: (() => void)[] = [];
  const waiting = new Set<unknown>(scopes);
  let left = MAX_VALUES;
  for (const thing of waiting) {
    if (!isObject(thing) || isForeign(thing) || ArrayBuffer.isView(thing)) continue;
    const isRecord = nameOf(thing) === "record";
    const keys = isRecord ? Object.keys(thing) : [];
    const size = isRecord ? keys.length : (Object(thing).size ?? Object(thing).length);
    if (size > left) continue;
    left -= size;
    const fields = isRecord ? fieldsOf(thing, scopes.includes(Object(thing))) : [];
    const items = isRecord ? fields.map(([, held]) => held) : [...itemsOf(thing)];
    for (const item of items) waiting.add(item);
    undo.push(() => {
      if (!isRecord) return fill(thing, items);
      const now = Object.keys(thing);
      for (const key of now.length > size ? now : []) {
        if (!keys.includes(key)) Reflect.deleteProperty(thing, key);
      }
      for (const [key, held] of fields) {
        if (!Object.is(Reflect.get(thing, key), held)) Reflect.set(thing, key, held);
      }
    });
  }
  return () => {
    for (const step of undo) step();
  };
}
