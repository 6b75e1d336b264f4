import type { Binding, Renames } from "../protocol.ts";

const TOKEN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[\p{L}_$][\p{L}\d_$]*|[()]/gu;

/** Code of the checks, with the learner's names for the statement's, so that it runs for them. */
export function inOwnNames(code: string, bindings: readonly Binding[]): string {
  const declared = new Map(bindings.map(({ name, found }) => [name, found.name]));
  const methods = new Map(bindings.flatMap((each) => Object.entries(each.methods)));
  const parametersOf = (callee: string): Renames | undefined =>
    bindings.find(({ found }) => found.name === callee)?.parameters[""] ??
    bindings.map(({ parameters }) => parameters[callee]).find(Boolean);
  const callees: string[] = [];
  let last = "";
  return code.replace(TOKEN, (token, at: number) => {
    if (token === "(") callees.push(last);
    else if (token === ")") callees.pop();
    const isKeyword = /^(?:=(?!=)|:)/.test(code.slice(at + token.length));
    const renames = isKeyword ? Object.entries(parametersOf(callees.at(-1) ?? "") ?? {}) : [];
    const names = code[at - 1] === "." ? methods : isKeyword ? new Map(renames) : declared;
    last = names.get(token) ?? token;
    return last;
  });
}
