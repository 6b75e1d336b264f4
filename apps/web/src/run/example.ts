import type { Program } from "@lab/runtime";

/** The program with a check's "Try it" pasted after it, which leaves its own lines where they are. */
export function withExample(program: Program, example: string | undefined): Program {
  return example === undefined
    ? program
    : { ...program, source: `${program.source}\n\n${example}\n` };
}

/** The line from which that is the example, and which a demo must not keep it from. 0 if there is none. */
export function lineOfExample(program: Program, example: string | undefined): number {
  return example === undefined ? 0 : program.source.split("\n").length + 1;
}
