// Whether a `#!requires` holds. The source says what is declared, and a run what a name holds now.
import * as z from "zod/mini";
import type { Declaration, Problem, Requirement } from "../protocol.ts";
import { type Names, renameIn } from "./names.ts";
import type { Holding } from "./wire.ts";

const holding = z.object({ at: z.number(), isTaken: z.boolean(), replaced: z.array(z.string()) });
const HOLDS_NONE: Holding = { at: -1, isTaken: false, replaced: [] };

/** Why nothing declares `name`. Python's compiler leaves out what can never run. */
function absenceOf(name: string, source: string): Problem {
  const lines = source.split("\n");
  const at = lines.findIndex((text) => /^\s+(?:class|def) (\w+)/.exec(text)?.[1] === name);
  const statement = lines.findLast((text, line) => line < at && /^\S/.test(text));
  const isUnreached = /^(if|while)\b/.test(statement ?? "");
  return isUnreached ? { kind: "unreached", name, line: at + 1 } : { kind: "undeclared", name };
}

function holdingOf({ program }: Names, name: string, candidates: readonly Declaration[]): Holding {
  const places = candidates.map(({ file, line }) => [file, line] as const);
  const [, answer] = program.ask(["holder", name, places]);
  return holding.safeParse(answer).data ?? HOLDS_NONE;
}

/** What keeps a requirement from holding, if anything does. */
export function unmet(names: Names, wanted: Requirement, source: string): Problem | undefined {
  const binding = names.bindingNamed(wanted.name);
  const name = binding?.found.name ?? names.spelt(wanted.name);
  const namesakes = names.declarations.filter((each) => each.name === name);
  const candidates = namesakes.filter(({ file, line }) => {
    return !binding || (file === binding.found.file && line === binding.found.line);
  });
  const last = candidates.at(-1);
  if (!last) {
    // Looking for it stops a program that meant to take it from a module that is not here.
    names.program.ask(["global", name]);
    return absenceOf(names.spelt(wanted.name), source);
  }
  // A later task in the same file may have taken the name, and this gives it back.
  if (binding) names.program.ask(["declared", last.file, last.line]);

  const { at, isTaken, replaced } = holdingOf(names, name, candidates);
  const held = candidates[at];
  const { file, line } = held ?? last;
  if (!held) return { kind: isTaken ? "replaced" : "unreached", name, file, line };
  for (const spelt of wanted.methods.map((each) => names.spelt(each))) {
    const method = renameIn(binding?.methods, spelt) ?? spelt;
    const written = held.methods.find((each) => each.name === method);
    const about = { name: `${name}.${method}`, file };
    if (!written) return { kind: "undeclared", ...about, line };
    if (replaced.includes(method)) return { kind: "replaced", ...about, line: written.line };
  }
  return undefined;
}
