import type { Program } from "@lab/runtime";

/** The program with a check's "Try it" pasted after it, which leaves its own lines where they are. */
export function withExample(program: Program, example: string | undefined): Program {
  return example === undefined
    ? program
    : { ...program, source: `${program.source}\n\n${example}\n` };
}
