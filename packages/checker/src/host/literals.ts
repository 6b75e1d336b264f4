// Values as a learner would type them, in their own language.
import type { RuntimeName } from "@lab/runtime";
import type { Shared, Value } from "./wire.ts";

const MAX_DEPTH = 4;

export interface Writing {
  readonly runtime: RuntimeName;
  /** Past this many, a container's items are left out. */
  readonly maxItems: number;
  /** A container's contents, if it is to be written out. */
  contents(value: Value): Shared | undefined;
  /** A handle, a class, or any other container. */
  thing(value: Value): string;
}

const PYTHON: Readonly<Record<string, string>> = { null: "None", true: "True", false: "False" };
const FLOATS: Readonly<Record<string, string>> = {
  inf: "Infinity",
  "-inf": "-Infinity",
  nan: "NaN",
};

export const keyOf = (name: string) =>
  /^[\p{L}_$][\p{L}\d_$]*$/u.test(name) ? name : JSON.stringify(name);

export function literal(value: Value, writing: Writing, depth = 0): string {
  const isPython = writing.runtime === "python";
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || !value) return (isPython && PYTHON[`${value}`]) || `${value}`;
  const inner = (each: Value) => (depth < MAX_DEPTH ? literal(each, writing, depth + 1) : "…");
  const list = <T>(items: readonly T[], write: (item: T) => string) =>
    [
      ...items.slice(0, writing.maxItems).map(write),
      ...(items.length > writing.maxItems ? ["…"] : []),
    ].join(", ");
  const record = (pairs: readonly (readonly [Value, Value])[]) =>
    isPython
      ? `{${list(pairs, ([key, each]) => `${inner(key)}: ${inner(each)}`)}}`
      : `{ ${list(pairs, ([key, each]) => `${keyOf(`${key}`)}: ${inner(each)}`)} }`;
  switch (value[0]) {
    case "undefined":
      return isPython ? "None" : "undefined";
    case "float":
      if (!isPython) return FLOATS[value[1]] ?? `${Number(value[1])}`;
      return value[1] in FLOATS ? `float("${value[1]}")` : value[1];
    case "int":
      return `${value[1].startsWith("-") ? "-" : ""}${BigInt(value[1].replace("-", ""))}`;
    case "tuple":
      return isPython
        ? `(${list(value[1], inner)}${value[1].length === 1 ? "," : ""})`
        : `[${list(value[1], inner)}]`;
    case "fields":
      return record(Object.entries(value[1]));
    case "data":
      return value[1] === "text"
        ? `${value[2][0]}`
        : `${value[1]}(${list(value[2], inner)})`.replace(
            /^NotImplementedType.*/,
            "NotImplemented",
          );
    case "error":
      return `${value[2]}(${list(value[3], inner)})`;
  }
  const [, kind, items = []] = writing.contents(value) ?? [];
  const pairs = items.flatMap((key, at) => (at % 2 ? [] : [[key, items[at + 1] ?? null] as const]));
  if (kind === undefined) return writing.thing(value);
  if (kind === "list") return `[${list(items, inner)}]`;
  if (kind === "set" && isPython) return items.length > 0 ? `{${list(items, inner)}}` : "set()";
  if (kind === "set") return `new Set([${list(items, inner)}])`;
  return isPython || kind === "record"
    ? record(pairs)
    : `new Map([${list(pairs, (pair) => inner(["tuple", pair]))}])`;
}
