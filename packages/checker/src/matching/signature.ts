import type { Declaration } from "../protocol.ts";

/** What a class, a function or a method takes. */
export type Signature = Pick<Declaration, "parameters" | "takesOptions">;

export const CONSTRUCTORS: readonly string[] = ["__init__", "constructor"];

/** In TypeScript, these may be the keys of one object of options. */
export function parameterNames(signature: Signature | undefined): string[] {
  return (signature?.parameters ?? []).map(({ name }) => name);
}
