// What an object keeps, for a check that may not assume the names of its fields.
import { chainOf, classOf, isNative, isObject } from "../link/kinds.ts";
import { show } from "../values.ts";

const MAX_DEPTH = 3;
const MAX_ITEMS = 10;

type Entry = [path: string, value: unknown];

function gettersOf(thing: object): string[] {
  const fields = chainOf(thing).flatMap((holder) =>
    Object.entries(Object.getOwnPropertyDescriptors(holder)),
  );
  return fields.filter(([, { get }]) => get && !isNative(get)).map(([name]) => name);
}

function read(thing: object, name: string): Entry[] {
  try {
    return [[`.${name}`, Reflect.get(thing, name)]];
  } catch {
    return [];
  }
}

/** Nothing, if it is not to be looked into. */
function partsOf(thing: object): Entry[] | undefined {
  if (thing instanceof Map) return [...thing].map(([key, held]) => [`.get(${show(key)})`, held]);
  if (Array.isArray(thing)) {
    return thing.length > MAX_ITEMS ? undefined : thing.map((item, at) => [`[${at}]`, item]);
  }
  const kind = classOf(thing);
  if (kind && isNative(kind)) return undefined;
  const names = new Set([...Object.keys(thing), ...gettersOf(thing)]);
  return [...names].flatMap((name) => read(thing, name));
}

/** Each value by its path, such as `card[0]`. What `isForeign` is not looked into. */
export function stateOf(root: unknown, isForeign: (thing: object) => boolean): object {
  const entries = (thing: unknown, path: string, depth: number): Entry[] => {
    if (typeof thing === "function") return [];
    const parts = isObject(thing) && depth < MAX_DEPTH && !isForeign(thing) && partsOf(thing);
    if (parts) return parts.flatMap(([step, part]) => entries(part, path + step, depth + 1));
    // A copy stays as it is now.
    const copy = Array.isArray(thing) ? [...thing] : thing instanceof Set ? new Set(thing) : thing;
    return [[path.replace(/^\./, ""), copy]];
  };
  return Object.fromEntries(entries(root, "", 0));
}
