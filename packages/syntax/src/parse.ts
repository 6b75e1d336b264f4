import type { Tree } from "@lezer/common";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";

/** JavaScript is read as TypeScript. */
export type SourceLanguage = "python" | "typescript";

/** Lezer's tree for any text. What does not parse becomes error nodes, and the rest is still read. */
export function parse(text: string, language: SourceLanguage): Tree {
  return (language === "python" ? python : javascript.configure({ dialect: "ts" })).parse(text);
}
