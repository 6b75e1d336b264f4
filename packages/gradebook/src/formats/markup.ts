import { visible } from "@lab/text";

/** HTML or XML that is safe as it stands. */
export class Markup {
  constructor(readonly text: string) {}
}

type Part = Markup | string | number | false | null | undefined | readonly Part[];

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
};

function render(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (part === false || part === null || part === undefined) return "";
  if (typeof part === "object") return part.map(render).join("");
  // XML allows neither control characters nor the last two of these, even as entities.
  return visible(String(part)).replace(/[&<>"\ufffe\uffff]/g, (sign) => ENTITIES[sign] ?? "\ufffd");
}

/** A template whose values stay text, unless they are `Markup` themselves. */
export function markup(fixed: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(fixed.map((text, at) => text + render(parts[at])).join(""));
}
