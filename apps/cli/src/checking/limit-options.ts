import { DEFAULT_LIMITS, type Limits, MAX_LIMITS } from "@lab/checker";
import { positiveNumber } from "@lab/cli-kit/arguments.ts";
import type { Context } from "@lab/cli-kit/context.ts";
import type { Phrase } from "@lab/text";
import { type Command, Option } from "commander";

const FLAGS: readonly (readonly [flag: string, limit: keyof Limits, about: Phrase])[] = [
  ["--timeout", "blockSeconds", { ru: "секунд на проверку", en: "seconds for one check" }],
  [
    "--total-timeout",
    "totalSeconds",
    { ru: "секунд на все проверки", en: "seconds for all checks" },
  ],
  ["--max-memory", "memoryMb", { ru: "мегабайт памяти", en: "megabytes of memory" }],
  ["--max-output", "outputKb", { ru: "килобайт вывода", en: "kilobytes of output" }],
  ["--max-source", "sourceKb", { ru: "килобайт исходного кода", en: "kilobytes of source" }],
];

/** Adds a flag for each limit. The function that it returns gives the limits that were set. */
export function addLimitOptions(command: Command, context: Context): () => Partial<Limits> {
  const options = FLAGS.map(([flag, limit, about]) => {
    const option = new Option(`${flag} <n>`, `${context.say(about)} (${DEFAULT_LIMITS[limit]})`);
    command.addOption(option.argParser(positiveNumber(flag, MAX_LIMITS[limit])));
    return [limit, option.attributeName()] as const;
  });
  return () =>
    Object.fromEntries(
      options
        .map(([limit, key]) => [limit, command.getOptionValue(key)])
        .filter(([, value]) => value !== undefined),
    );
}
