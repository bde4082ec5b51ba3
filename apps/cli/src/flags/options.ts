import { type Command, Option } from "commander";

import { parseNumber, parsePath } from "./parse";

const ALIASES: Record<string, string[]> = {
  "--iterations": ["--max-iterations", "--epochs"],
  "--workers": ["--num-workers"],
  "--repeats": ["--runs-per-query"],
  "--holdout": ["--test-frac"],
  "--threshold": ["--trigger-threshold"],
};

export const flag = (flags: string, help: string): Option => new Option(flags, help);
export const path = (flags: string, help: string): Option => flag(flags, help).argParser(parsePath);
// A default is only shown here. Core fills it in.
export const number = (flags: string, help: string, byDefault: number | string): Option =>
  flag(flags, `${help} (default: ${byDefault})`).argParser(parseNumber);

export function add(command: Command, heading: string, options: Option[]): Command {
  for (const option of options) {
    const aliases = ALIASES[option.long ?? ""] ?? [];
    if (aliases.length > 0) option.description += `; also ${aliases.join(", ")}`;
    command.addOption(option.helpGroup(heading));
    for (const name of aliases) {
      const alias = new Option(`${name} <n>`).argParser(parseNumber).hideHelp();
      alias.attributeName = (): string => option.attributeName();
      command.addOption(alias.helpGroup(heading));
    }
  }
  return command;
}
