import type { LocaleCall, Packed } from "../locale.ts";
import { partOf } from "./missing.ts";
import { ask } from "./outside.ts";

type Settings = [locales?: LocaleCall["locales"], options?: LocaleCall["options"]];

const FORMATTING = ["format", "formatToParts", "formatRange", "formatRangeToParts"];
const FORMATS = {
  Collator: ["compare"],
  DateTimeFormat: FORMATTING,
  DisplayNames: ["of"],
  ListFormat: FORMATTING.slice(0, 2),
  NumberFormat: FORMATTING,
  PluralRules: ["select", "selectRange"],
  RelativeTimeFormat: FORMATTING.slice(0, 2),
};

function pack(value: unknown): Packed {
  if (typeof value === "number") return ["number", Object.is(value, -0) ? "-0" : String(value)];
  if (typeof value === "bigint") return ["bigint", String(value)];
  if (value instanceof Date) return ["date", String(value.getTime())];
  if (typeof value !== "object" || !value) return ["plain", value];
  const isList = Symbol.iterator in value;
  return ["plain", isList ? Array.from(Object(value)) : String(value)];
}

function formatNamed(format: string, methods: readonly string[]) {
  // It may be called with `new` or without.
  return function (...[locales = null, options = null]: Settings) {
    const call = (method: string, args: unknown[]) => {
      const isNow = format === "DateTimeFormat" && args[0] === undefined;
      const given = isNow ? [new Date()] : args;
      return ask("locale", { format, locales, options, method, args: given.map(pack) });
    };
    // A bad locale or option is an error at once.
    call("resolvedOptions", []);
    const bound = [...methods, "resolvedOptions"].map((method) => [
      method,
      { value: (...args: unknown[]) => call(method, args) },
    ]);
    return Object.create(new.target?.prototype ?? Object.prototype, Object.fromEntries(bound));
  };
}

function define(owner: object, method: string, value: unknown): void {
  Object.defineProperty(owner, method, { value, writable: true, configurable: true });
}

function localise(kind: { prototype: object }, method: string, taken = 0): void {
  define(kind.prototype, method, function (this: object, ...given: unknown[]) {
    const [locales = null, options = null]: Settings = Object(given.slice(taken));
    const receiver = pack(this instanceof Date ? this : this.valueOf());
    const args = given.slice(0, taken).map((each) => pack(String(each)));
    return ask("locale", { receiver, locales, options, method, args });
  });
}

/** Gives every `toLocale…` and `localeCompare` to the host, and returns `Intl`. */
export function installLocales(): object {
  for (const kind of [Number, BigInt, Date]) localise(kind, "toLocaleString");
  for (const part of ["Date", "Time"]) localise(Date, `toLocale${part}String`);
  for (const part of ["Lower", "Upper"]) localise(String, `toLocale${part}Case`);
  localise(String, "localeCompare", 1);
  for (const owner of [Array.prototype, Object.getPrototypeOf(Int8Array.prototype)]) {
    define(owner, "toLocaleString", function (this: ArrayLike<unknown>, ...settings: Settings) {
      const shown = (item: unknown) => Object(item).toLocaleString(...settings);
      return Array.from(this, (item) => (item == null ? "" : shown(item))).join(",");
    });
  }
  const formats = Object.entries(FORMATS).map(([name, all]) => [name, formatNamed(name, all)]);
  return partOf("Intl", Object.fromEntries(formats));
}
