import { fold, InputError, lines, unexpected, withoutBullet } from "@lab/text";
import type { Command } from "./builder.ts";

/** A command, and the line of the file that gives it. */
export interface Step {
  readonly line: number;
  readonly command: Command;
}

const COMMANDS = new Map<string, Command>([
  ["катать", "roll"],
  ["положить", "place"],
]);
const A_COMMAND = { ru: "«катать» или «положить»", en: '"катать" (roll) or "положить" (place)' };
const A_START = {
  ru: `целое число команд, ${A_COMMAND.ru}`,
  en: `a whole number of commands, ${A_COMMAND.en}`,
};
const COUNT = /^(?:\d{1,15}|\d{1,3}(?: \d{3}){1,4})$/;

/** The steps of a file, one at a time. A count on its first line is checked after the last. */
export function* parseSteps(text: string): Generator<Step> {
  let stated: { line: number; count: number } | undefined;
  let count = 0;
  for (const { line, text: typed } of lines(text, { comments: true })) {
    const command = COMMANDS.get(typed) ?? COMMANDS.get(fold(withoutBullet(typed)));
    const isFirst = count === 0 && !stated;
    if (command) {
      count += 1;
      yield { line, command };
    } else if (isFirst && COUNT.test(typed)) {
      stated = { line, count: Number(typed.replaceAll(" ", "")) };
    } else {
      throw unexpected(typed, isFirst ? A_START : A_COMMAND, { line });
    }
  }
  if (stated && stated.count !== count) {
    const problem = {
      ru: `указано число команд ${stated.count}, а в файле их ${count}`,
      en: `the number of commands is given as ${stated.count}, but the file has ${count}`,
    };
    throw new InputError(problem, stated);
  }
}
