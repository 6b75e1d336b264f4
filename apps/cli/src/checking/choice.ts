import { exercises } from "virtual:exercises";
import {
  type Block,
  identify,
  type Lesson,
  type Program,
  parseChecks,
  type RuntimeName,
  runtimeOfChecks,
  runtimeOfFile,
  type Suite,
} from "@lab/checker";
import { InputError } from "@lab/text";
import { type Command, Option } from "commander";
import type { Context } from "../context.ts";
import { nameOf, readInput } from "../files.ts";
import { builtInLesson, folderLesson } from "./lessons.ts";

export interface ChoiceOptions {
  readonly exercise?: string;
  readonly lesson?: string;
  readonly checks?: string;
  readonly lenient?: boolean;
}

/** The checks for one program, and the exercise that they belong to, if any. */
export interface Chosen {
  readonly exercise: string | null;
  readonly suite: Suite;
}

/** Throws an `InputError` if no checks fit the program. */
export type Chooser = (path: string, program: Program) => Promise<Chosen>;

const LANGUAGE_NAMES = { python: "Python", typescript: "TypeScript" };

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

function exerciseOf(path: string, { source }: Program): string {
  const all = exercises.map(({ meta }) => meta);
  const [first, ...others] = identify(path, source, all);
  if (first && others.length === 0) return first.id;
  const ids = (first ? [first, ...others] : all).map(({ id }) => id).join(", ");
  const problem = {
    ru: `неясно, какое это упражнение; укажите в --exercise одно из: ${ids}`,
    en: `it is unclear which exercise this is; give --exercise one of: ${ids}`,
  };
  throw new InputError(problem, { file: path });
}

/** Reads the lesson and the check file that the options name, once for any number of programs. */
export async function makeChooser(options: ChoiceOptions): Promise<Chooser> {
  const extra = options.checks === undefined ? undefined : await readChecks(options.checks);
  let given: Lesson | undefined;
  if (options.exercise !== undefined) given = await builtInLesson(options.exercise);
  if (options.lesson !== undefined) given = await folderLesson(options.lesson);
  const builtIn = new Map<string, Lesson>();

  const lessonFor = async (path: string, program: Program) => {
    if (given || extra) return given;
    const id = exerciseOf(path, program);
    if (!builtIn.has(id)) builtIn.set(id, await builtInLesson(id));
    return builtIn.get(id);
  };

  return async (path, program) => {
    if (extra && extra.runtime !== program.runtime) {
      const [has, needs] = [LANGUAGE_NAMES[program.runtime], LANGUAGE_NAMES[extra.runtime]];
      const problem = {
        ru: `программа на ${has}, а проверки в ${options.checks} на ${needs}`,
        en: `the program is in ${has}, but the checks in ${options.checks} are in ${needs}`,
      };
      throw new InputError(problem, { file: path });
    }
    const lesson = await lessonFor(path, program);
    const suite = lesson?.suite(program.runtime) ?? { blocks: [], strict: true };
    const blocks = [...suite.blocks, ...(extra?.blocks ?? [])];
    const strict = suite.strict && !options.lenient;
    return { exercise: lesson?.manifest.id ?? null, suite: { ...suite, blocks, strict } };
  };
}
