// What travels by value, beside JSON's own values.
import type { Value } from "../../../host/wire.ts";

const SPECIAL_FLOATS = new Map([
  ["nan", Number.NaN],
  ["inf", Infinity],
  ["-inf", -Infinity],
  ["-0.0", -0],
]);

/** Harmless methods that a check may compare an object's own with. */
const COMMON_METHODS = new Map<unknown, unknown>(
  ["toString", "valueOf"].map((name) => [name, Reflect.get(Object.prototype, name)]),
);
const METHOD_NAMES = new Map([...COMMON_METHODS].map(([name, method]) => [method, String(name)]));

/** A getter and a setter in a class's body, which is Python's `property`. */
export class Property {
  constructor(
    readonly get: unknown,
    readonly set: unknown,
  ) {}
}

const symbols = new Map<unknown, symbol>();
const symbolNumbers = new Map<symbol, number>();

export function encodeNumber(number: number): Value {
  const isOrdinary = Number.isInteger(number)
    ? Number.isSafeInteger(number)
    : Number.isFinite(number);
  if (isOrdinary && !Object.is(number, -0)) return number;
  const special = [...SPECIAL_FLOATS].find(([, each]) => Object.is(each, number));
  return ["float", special?.[0] ?? String(number)];
}

export const decodeFloat = (text: string): number => SPECIAL_FLOATS.get(text) ?? Number(text);

export function encodeInteger(integer: bigint): Value {
  return ["int", integer < 0 ? `-0x${(-integer).toString(16)}` : `0x${integer.toString(16)}`];
}

export function decodeInteger(text: string): bigint {
  return text.startsWith("-") ? -BigInt(text.slice(1)) : BigInt(text);
}

/** A symbol has a number beside its description, so that it comes back as itself. */
export function encodeSymbol(symbol: symbol, newId: () => number): Value {
  const number = symbolNumbers.get(symbol) ?? newId();
  symbolNumbers.set(symbol, number);
  symbols.set(number, symbol);
  return ["data", "symbol", [symbol.description ?? "", number]];
}

/** Python has no use for a method or a pattern but through a handle. */
export function encodeData(thing: object, isForPython: boolean): Value | undefined {
  const [prototype, method] = [Object.getPrototypeOf(thing), METHOD_NAMES.get(thing)];
  if (prototype === Date.prototype) return ["data", "Date", [encodeNumber(Number(thing))]];
  if (isForPython) return undefined;
  if (method) return ["data", "method", [method]];
  if (prototype === RegExp.prototype && thing instanceof RegExp) {
    return ["data", "RegExp", [thing.source, thing.flags]];
  }
  return undefined;
}

export function decodeData(type: string, [first, second]: readonly unknown[]): unknown {
  if (type === "Date") return new Date(Number(first));
  if (type === "RegExp") return new RegExp(String(first), String(second));
  if (type === "method") return COMMON_METHODS.get(first);
  if (type === "property") return new Property(first, second);
  if (type === "NotImplementedType") return undefined;
  if (type !== "symbol") throw new TypeError(`TypeScript has no ${type}`);
  const symbol = symbols.get(second) ?? Symbol(String(first));
  symbols.set(second, symbol);
  symbolNumbers.set(symbol, Number(second));
  return symbol;
}
