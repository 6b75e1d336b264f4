import type { Phrase } from "@lab/text";

/** The line that ends a list cut short, or no line if nothing was left out. */
export function andMore(leftOut: number): Phrase[] {
  return leftOut > 0 ? [{ ru: `… и ещё ${leftOut}`, en: `… and ${leftOut} more` }] : [];
}
