import { InputError } from "@lab/text";
import type { Block } from "../check-file.ts";
import { type CompileTask, outcomeOf } from "../protocol.ts";
import type { Job } from "./job.ts";

const ALLOWANCE = { seconds: 60 };

/** Compiled blocks are plain text, which serves every sandbox. */
const compiledBlocks = new WeakMap<Block, string>();

async function compile(blocks: readonly Block[], { runner, program, signal }: Job) {
  const tasks = blocks.map(({ source }): CompileTask => ({ kind: "compile", source }));
  const nothing = { runtime: program.runtime, source: "" };
  const results = await runner.perform(nothing, "checker", tasks, { allowance: ALLOWANCE, signal });
  return results.map(outcomeOf);
}

/** Each of the suite's blocks, compiled. One that does not compile is an `InputError`. */
export async function compiledFor(job: Job): Promise<string[]> {
  const fresh = job.suite.blocks.filter((block) => !compiledBlocks.has(block));
  const outcomes = fresh.length > 0 ? await compile(fresh, job) : [];
  for (const [at, block] of fresh.entries()) {
    const { compiled, problem } = outcomes[at] ?? {};
    if (problem?.kind === "lost") throw new Error(`the runtime stopped: ${problem.text}`);
    if (!compiled) {
      const why = problem?.text ?? problem?.kind;
      throw new InputError(
        {
          ru: `синтаксическая ошибка в проверке: ${why}`,
          en: `a syntax error in the check: ${why}`,
        },
        { file: block.file, line: problem?.line ?? block.line },
      );
    }
    compiledBlocks.set(block, compiled);
  }
  return job.suite.blocks.map((block) => compiledBlocks.get(block) ?? "");
}
