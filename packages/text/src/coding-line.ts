import { decodeAs } from "./encoding.ts";

/** PEP 263: a comment on the first or second line. */
const CODING = /^(?:[ \t]*(?:#.*)?(?:\r\n?|\n))?[ \t]*#.*?coding[:=][ \t]*([\w.-]+)/;

/** The encoding that a Python file declares, if it is one that the host knows and is not Unicode. */
export function declaredEncoding(text: string): string | undefined {
  const name = CODING.exec(text.slice(0, 1000))?.[1]?.toLowerCase().replaceAll("_", "-");
  // Editors go on writing these two above text that they save in some other encoding.
  if (name === undefined || /^utf|ascii/.test(name)) return undefined;
  return [name, name.replace("-", ""), `x-${name}`, `cp${name}`].find((label) => {
    try {
      return decodeAs(label, new Uint8Array()) === "";
    } catch {
      return false;
    }
  });
}
