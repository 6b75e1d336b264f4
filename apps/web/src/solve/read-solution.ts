import { DEFAULT_LIMITS, type Program, readProgram } from "@lab/checker";
import { InputError } from "@lab/text";
import { readBytes } from "@lab/web-kit/files/read.ts";

/** A program or a notebook, however it was saved. A refusal is an `InputError`. */
export async function readSolution(file: File): Promise<Program> {
  const program = readProgram(file.name, await readBytes(file));
  if (program.unreadable) throw new InputError(program.unreadable, { file: file.name });
  const { sourceKb } = DEFAULT_LIMITS;
  if (new Blob([program.source]).size > sourceKb * 1024) {
    const problem = {
      ru: `программа больше ${sourceKb} КБ, а это предел`,
      en: `the program is over the limit of ${sourceKb} KB`,
    };
    throw new InputError(problem, { file: file.name });
  }
  return program;
}
