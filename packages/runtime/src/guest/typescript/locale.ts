/** Where a program names no locale. A machine's own would make marks differ between machines. */
const DEFAULT_LOCALE = "en-US";

const FORMATS = {
  Collator: Intl.Collator,
  DateTimeFormat: Intl.DateTimeFormat,
  DisplayNames: Intl.DisplayNames,
  ListFormat: Intl.ListFormat,
  NumberFormat: Intl.NumberFormat,
  PluralRules: Intl.PluralRules,
  RelativeTimeFormat: Intl.RelativeTimeFormat,
};

const METHOD =
  /^(compare|of|resolvedOptions|select(Range)?|format(Range)?(ToParts)?|localeCompare|toLocale(Date|Time)?String|toLocale(Lower|Upper)Case)$/;

/** A value in JSON. What JSON has no form for is text, with the name of its kind. */
export type Packed = readonly [kind: "plain" | "number" | "bigint" | "date", value: unknown];

/** A method of one of `Intl`'s formats, or else of `receiver`, which takes the locales last. */
export interface LocaleCall {
  readonly format?: string;
  readonly receiver?: Packed;
  readonly locales: string | readonly string[] | null;
  readonly options: object | null;
  readonly method: string;
  readonly args: readonly Packed[];
}

function unpack([kind, value]: Packed): unknown {
  if (kind === "number") return Number(value);
  if (kind === "bigint") return BigInt(String(value));
  return kind === "date" ? new Date(Number(value)) : (value ?? undefined);
}

let last: { key: string; format: object } | undefined;

function formatOf(name: string, settings: readonly unknown[]): object {
  const key = JSON.stringify([name, settings]);
  const kind = Object.entries(FORMATS).find(([known]) => known === name)?.[1];
  if (!kind) throw new TypeError(`Intl.${name} is not a constructor`);
  if (last?.key !== key) last = { key, format: Reflect.construct(kind, settings) };
  return last.format;
}

/** QuickJS knows no locales, so the host's own `Intl` answers for it. */
export function inLocale({
  format,
  receiver,
  locales,
  options,
  method,
  args,
}: LocaleCall): unknown {
  if (!METHOD.test(method)) throw new TypeError(`${method} is not a function`);
  const settings = [[locales ?? [], DEFAULT_LOCALE].flat(), options ?? undefined];
  const target = format ? formatOf(format, settings) : receiver && unpack(receiver);
  const values = [...args.map(unpack), ...(format ? [] : settings)];
  return Reflect.apply(Reflect.get(Object(target), method), target, values);
}
