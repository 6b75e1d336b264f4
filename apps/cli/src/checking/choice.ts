import { exercises } from "virtual:exercises";
import {
  type Block,
  identify,
  type Lesson,
  parseChecks,
  type RuntimeName,
  runtimeOfChecks,
  runtimeOfFile,
} from "@lab/checker";
import type { Context } from "@lab/cli-kit/context.ts";
import { nameOf, readInput } from "@lab/cli-kit/files.ts";
import type { Choose, Chosen } from "@lab/gradebook";
import { InputError } from "@lab/text";
import { type Command, Option } from "commander";
import { builtInLesson, folderLesson } from "./lessons.ts";

/** The flags that choose the checks. */
export interface ChoiceOptions {
  readonly exercise?: string;
  readonly lesson?: string;
  readonly checks?: string;
  readonly lenient?: boolean;
}

const LANGUAGE_NAMES = { python: "Python", typescript: "TypeScript" };

/** Adds the flags of `ChoiceOptions`. */
export function addChoiceOptions(command: Command, context: Context): void {
  const say = (ru: string, en: string) => context.say({ ru, en });
  const lesson = new Option(
    "--lesson <dir>",
    say("папка своего урока", "your own lesson's folder"),
  );
  command
    .option("--exercise <id>", say("упражнение из lab list", "an exercise from lab list"))
    .addOption(lesson.conflicts("exercise"))
    .option(
      "--checks <file>",
      say("файл проверок; дополняет урок", "a check file; adds to a lesson"),
    )
    .option("--lenient", say("разрешить программе печатать", "let the program print"));
}

async function readChecks(path: string): Promise<{ runtime: RuntimeName; blocks: Block[] }> {
  return readInput(path, (text) => {
    const runtime = runtimeOfChecks(text) ?? runtimeOfFile(path) ?? "python";
    return { runtime, blocks: parseChecks(text, runtime, nameOf(path)) };
  });
}

const KNOWN = exercises.map(({ meta }) => meta);

/** Loads nothing and asserts nothing, so only a program that cannot be parsed fails it. */
const PARSES: Block = {
  id: undefined,
  name: { ru: "Программа читается", en: "The program can be read" },
  hint: undefined,
  points: 1,
  requires: [],
  loads: false,
  file: "",
  line: 1,
  source: "0",
};

/** A program that does not parse has failed, whichever of the `candidates` it is meant for. */
function unclear(candidates: readonly { readonly id: string }[]): Chosen {
  const ids = candidates.map(({ id }) => id).join(", ");
  const doubt = {
    ru: `неясно, какое это упражнение; укажите в --exercise одно из: ${ids}`,
    en: `it is unclear which exercise this is; give --exercise one of: ${ids}`,
  };
  return { exercise: null, suite: { blocks: [PARSES], strict: false }, doubt };
}

/** Reads the lesson and the check file that the options name, once for any number of programs. */
export async function makeChooser(options: ChoiceOptions): Promise<Choose> {
  const extra = options.checks === undefined ? undefined : await readChecks(options.checks);
  let given: Lesson | undefined;
  if (options.exercise !== undefined) given = await builtInLesson(options.exercise);
  if (options.lesson !== undefined) given = await folderLesson(options.lesson);
  const builtIn = new Map<string, Lesson>();

  return async (path, program) => {
    if (extra && extra.runtime !== program.runtime) {
      const [has, needs] = [LANGUAGE_NAMES[program.runtime], LANGUAGE_NAMES[extra.runtime]];
      const problem = {
        ru: `программа на ${has}, а проверки в ${options.checks} на ${needs}`,
        en: `the program is in ${has}, but the checks in ${options.checks} are in ${needs}`,
      };
      throw new InputError(problem, { file: path });
    }
    let lesson = given;
    if (!given && !extra) {
      const candidates = identify(path, program.source, KNOWN);
      const [only] = candidates;
      if (!only || candidates.length > 1) return unclear(only ? candidates : KNOWN);
      lesson = builtIn.get(only.id) ?? (await builtInLesson(only.id));
      builtIn.set(only.id, lesson);
    }
    const suite = lesson?.suite(program.runtime) ?? { blocks: [], strict: true };
    const blocks = [...suite.blocks, ...(extra?.blocks ?? [])];
    const strict = suite.strict && !options.lenient;
    return { exercise: lesson?.manifest.id ?? null, suite: { ...suite, blocks, strict } };
  };
}
