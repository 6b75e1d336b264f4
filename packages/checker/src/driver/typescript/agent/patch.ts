import { MISSING } from "../link/handles.ts";
import { isObject } from "../link/kinds.ts";

const originals = new Map<string, unknown>();

/** Replaces a member of a global object, such as `Math.random`. `MISSING` puts the real one back. */
export function patch(owner: string, name: string, value: unknown): void {
  const [holder, key] = [Reflect.get(globalThis, owner), `${owner}.${name}`];
  if (!isObject(holder)) throw new TypeError(`TypeScript has no module ${owner}`);
  if (!originals.has(key)) originals.set(key, Reflect.get(holder, name));
  // It gets no `this`.
  const plain = typeof value === "function" ? (...args: unknown[]) => value(...args) : value;
  Reflect.set(holder, name, value === MISSING ? originals.get(key) : plain);
  if (value === MISSING) originals.delete(key);
}
