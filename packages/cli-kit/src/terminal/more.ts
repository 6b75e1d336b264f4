import type { Phrase } from "@lab/text";
import type { Context } from "../context.ts";
import { colors } from "./colors.ts";

/** The line that ends a list cut short, or no line if nothing was left out. */
export function andMore(leftOut: number): Phrase[] {
  return leftOut > 0 ? [{ ru: `… и ещё ${leftOut}`, en: `… and ${leftOut} more` }] : [];
}

/** The same line, drawn for standard output. */
export function drawMore(leftOut: number, context: Context, indent = ""): string[] {
  return andMore(leftOut).map((line) => indent + colors.dim(context.say(line)));
}
