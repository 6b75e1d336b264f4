// Values as a learner would type them, in their own language.
import type { RuntimeName } from "@lab/runtime";
import type { Shared, Value } from "./wire.ts";

const MAX_DEPTH = 4;

export interface Writing {
  readonly runtime: RuntimeName;
  /** Past this many, a container's items are left out. */
  readonly maxItems: number;
  string(text: string): string;
  /** A container's contents, if it is to be written out. */
  contents(value: Value): Shared | undefined;
  /** A handle, a class, or any other container. */
  thing(value: Value): string;
  /** Text that can be read, but would not run. */
  sketch(text: string): string;
}

/** A key and its value, both written already. */
type Pair = readonly [string, string];

interface Notation {
  readonly words: Readonly<Record<string, string>>;
  float(text: string): string;
  bigInteger(digits: string): string;
  tuple(items: string[]): string;
  set(items: string[]): string;
  record(pairs: Pair[]): string;
  dict(pairs: Pair[]): string;
}

const entries = (pairs: Pair[]) => pairs.map(([key, value]) => `${key}: ${value}`).join(", ");
const unquoted = (key: string) => /^"([\p{L}_$][\p{L}\d_$]*)"$/u.exec(key)?.[1] ?? key;

export const NOTATIONS: Readonly<Record<RuntimeName, Notation>> = {
  python: {
    words: { null: "None", undefined: "None", true: "True", false: "False" },
    float: (text) => (/inf|nan/.test(text) ? `float("${text}")` : text),
    bigInteger: (digits) => digits,
    tuple: (items) => (items.length === 1 ? `(${items[0]},)` : `(${items.join(", ")})`),
    set: (items) => (items.length === 0 ? "set()" : `{${items.join(", ")}}`),
    record: (pairs) => `{${entries(pairs)}}`,
    dict: (pairs) => `{${entries(pairs)}}`,
  },
  typescript: {
    words: {},
    float: (text) => String(Number(text.replace("inf", "Infinity"))),
    bigInteger: (digits) => `${digits}n`,
    tuple: (items) => `[${items.join(", ")}]`,
    set: (items) => `new Set([${items.join(", ")}])`,
    record(pairs) {
      const fields = entries(pairs.map(([key, value]) => [unquoted(key), value]));
      return fields ? `{ ${fields} }` : "{}";
    },
    dict(pairs) {
      const items = pairs.map(([key, value]) => `[${key}, ${value}]`);
      return `new Map([${items.join(", ")}])`;
    },
  },
};

/** As Python itself shows a string: in single quotes, unless it has one inside. */
export function inSingleQuotes(text: string): string {
  const quoted = JSON.stringify(text);
  return text.includes("'") ? quoted : `'${quoted.slice(1, -1).replaceAll('\\"', '"')}'`;
}

function inDecimal(hex: string): string {
  return hex.startsWith("-") ? `-${BigInt(hex.slice(1))}` : `${BigInt(hex)}`;
}

export function literal(value: Value, writing: Writing, depth = 0): string {
  const notation = NOTATIONS[writing.runtime];
  const word = (text: string) => notation.words[text] ?? text;
  if (depth > MAX_DEPTH) return writing.sketch("…");
  if (typeof value === "string") return writing.string(value);
  if (typeof value !== "object" || value === null) return word(String(value));

  function items(values: readonly Value[], most = writing.maxItems): string[] {
    const written = values.slice(0, most).map((each) => literal(each, writing, depth + 1));
    return values.length > most ? [...written, writing.sketch("…")] : written;
  }

  function pairs(keysAndValues: readonly Value[]): Pair[] {
    const written = items(keysAndValues, 2 * writing.maxItems);
    const keys = written.filter((_, at) => at % 2 === 0);
    return keys.map((key, at) => [key, written[2 * at + 1] ?? "…"]);
  }

  switch (value[0]) {
    case "undefined":
      return word("undefined");
    case "float":
      return notation.float(value[1]);
    case "int":
      return notation.bigInteger(inDecimal(value[1]));
    case "tuple":
      return notation.tuple(items(value[1]));
    case "fields":
      return notation.record(pairs(Object.entries(value[1]).flat()));
    case "error":
      return `${value[2]}(${items(value[3]).join(", ")})`;
    case "data":
      if (value[1] === "NotImplementedType") return "NotImplemented";
      if (value[1] === "text") return writing.sketch(String(value[2][0]));
      return writing.sketch(`${value[1]}(${items(value[2]).join(", ")})`);
  }
  const container = writing.contents(value);
  if (!container) return writing.thing(value);
  const [, kind, contents] = container;
  if (kind === "list") return `[${items(contents).join(", ")}]`;
  return kind === "set" ? notation.set(items(contents)) : notation[kind](pairs(contents));
}
