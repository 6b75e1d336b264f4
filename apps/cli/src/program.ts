import type { Language } from "@lab/text";
import { Command, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { wholeNumber } from "./arguments.ts";
import { Context } from "./context.ts";
import { addLazyCommand } from "./lazy-command.ts";
import { speakRussian } from "./russian-usage.ts";

const COMMANDS = [
  {
    name: "list",
    about: { ru: "список упражнений", en: "list the exercises" },
    load: () => import("./commands/list.ts"),
  },
  {
    name: "show",
    about: { ru: "показать условие", en: "show an exercise's statement" },
    load: () => import("./commands/show.ts"),
  },
  {
    name: "run",
    about: { ru: "запустить готовое упражнение", en: "run a finished exercise" },
    load: () => import("./commands/run.ts"),
  },
  {
    name: "new",
    about: { ru: "создать заготовку решения", en: "write a starter for your solution" },
    load: () => import("./commands/new.ts"),
  },
  {
    name: "check",
    about: { ru: "проверить решение", en: "check a solution" },
    load: () => import("./commands/check.ts"),
  },
  {
    name: "grade",
    about: { ru: "проверить работы всей группы", en: "grade a whole class" },
    load: () => import("./commands/grade.ts"),
  },
  {
    name: "verify",
    about: { ru: "проверить свой урок", en: "prove that your own lesson is sound" },
    load: () => import("./commands/verify.ts"),
  },
];

/** The `lab` command, with the options that apply everywhere. */
export function makeProgram(language: Language): Command {
  const program = new Command("lab");
  const context = new Context(program, language);
  const say = (ru: string, en: string) => context.say({ ru, en });
  program
    .description(
      say(
        "Упражнения по ООП: запускайте, решайте и проверяйте.",
        "Object-oriented programming exercises to run, solve and grade.",
      ),
    )
    .exitOverride()
    .helpCommand(false)
    .helpOption("-h, --help", say("показать справку", "show this help"))
    .version(manifest.version, "-V, --version", say("показать версию", "show the version"))
    .option("--json", say("вывести результат в JSON", "print the result as JSON"))
    .addOption(new Option("--lang <language>", say("язык", "language")).choices(["ru", "en"]))
    .option(
      "--seed <n>",
      say("одно и то же число даёт один и тот же результат", "the same seed gives the same result"),
      wholeNumber("--seed"),
    )
    .configureHelp({ showGlobalOptions: true, subcommandTerm: (command) => command.name() });
  if (language === "ru") speakRussian(program);
  context.examples(program, "lab list", "lab run pie", "lab new mobs", "lab check mobs.py");
  for (const { name, about, load } of COMMANDS) addLazyCommand(program, context, name, about, load);
  return program;
}
