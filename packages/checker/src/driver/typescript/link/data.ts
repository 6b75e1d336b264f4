// What travels by value, beside JSON's own values.
import type { Value } from "../../../host/wire.ts";

const { toString: plainText, valueOf: plainValue } = Object.prototype;

/** Harmless methods that a check may compare an object's own with. */
const COMMON_METHODS: readonly unknown[] = [plainText, plainValue];

/** A getter and a setter in a class's body, which is Python's `property`. */
export class Property {
  constructor(
    readonly get: unknown,
    readonly set: unknown,
  ) {}
}

export function encodeNumber(number: number): Value {
  if (Object.is(number, -0)) return ["float", "-0.0"];
  if (Math.abs(number) <= Number.MAX_SAFE_INTEGER) return number;
  return ["float", String(number).replace("Infinity", "inf").toLowerCase()];
}

export const decodeFloat = (text: string): number => Number(text.replace("inf", "Infinity"));

export const encodeInteger = (integer: bigint): Value => [
  "int",
  integer.toString(16).replace(/^-?/, "$&0x"),
];

export const decodeInteger = (text: string): bigint =>
  text.startsWith("-") ? -BigInt(text.slice(1)) : BigInt(text);

/** Its type and its parts. Python has no use for a method or a pattern but through a handle. */
export function dataOf(thing: object, isForPython: boolean): [string, unknown[]] | undefined {
  const prototype = Object.getPrototypeOf(thing);
  if (prototype === Date.prototype) return ["Date", [Number(thing)]];
  if (isForPython) return undefined;
  if (COMMON_METHODS.includes(thing)) return ["method", [COMMON_METHODS.indexOf(thing)]];
  if (thing instanceof Property) return ["property", [thing.get, thing.set]];
  const isPattern = prototype === RegExp.prototype && thing instanceof RegExp;
  return isPattern ? ["RegExp", [thing.source, thing.flags]] : undefined;
}

export function makeData(type: string, [first, second]: readonly unknown[]): unknown {
  if (type === "Date") return new Date(Number(first));
  if (type === "RegExp") return new RegExp(String(first), String(second));
  if (type === "method") return COMMON_METHODS[Number(first)];
  if (type === "property") return new Property(first, second);
  if (type === "NotImplementedType") return undefined;
  throw new TypeError(`TypeScript has no ${type}`);
}
