import { Parser } from "htmlparser2";

const BLOCK = /^(p|div|pre|li|tr|h\d|blockquote)$/;
const UNSEEN = /^(head|title|style|script)$/;

/** What a student typed into a web form: its code blocks if it has any, or else all of it. */
export function typedText(html: string): string {
  const open: string[] = [];
  const written = { all: "", code: "" };
  const write = (text: string, isWanted = (_sofar: string) => true) => {
    if (isWanted(written.all)) written.all += text;
    if (open.includes("pre") && isWanted(written.code)) written.code += text;
  };
  const endLine = () => write("\n", (sofar) => sofar !== "" && !sofar.endsWith("\n"));
  new Parser({
    onopentagname(name) {
      if (name === "br") write("\n");
      if (BLOCK.test(name)) endLine();
      open.push(name);
    },
    ontext(text) {
      if (open.some((name) => UNSEEN.test(name))) return;
      const isBetweenTags = !open.includes("pre") && /^[ \t]*\n[ \t\n]*$/.test(text);
      // Editors keep an indent as no-break spaces.
      if (!isBetweenTags) write(text.replaceAll("\u00a0", " "));
    },
    onclosetag(name) {
      if (BLOCK.test(name)) endLine();
      open.pop();
    },
  }).end(html);
  return written.code || written.all;
}
