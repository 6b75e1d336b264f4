import type { Command } from "commander";

/** Makes `-1/2` or `-(1 + 2)` an operand of this command. A mistyped option is still refused. */
export function allowNegativeOperands(command: Command): Command {
  const parseOptions = command.parseOptions.bind(command);
  const isOption = (arg: string) => /^(--[a-z]|-[a-z]$)/i.test(arg);
  command.parseOptions = (args) => {
    const { operands, unknown } = parseOptions(args);
    return {
      operands: operands.concat(unknown.filter((arg) => arg !== "--" && !isOption(arg))),
      unknown: unknown.filter(isOption),
    };
  };
  return command;
}
