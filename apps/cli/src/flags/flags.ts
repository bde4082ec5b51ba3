import { CHECK_FLAGS } from "@whetstone/library/check-flags";
import { FLAGS, type Flag, GROUPS, type RunCommand } from "@whetstone/library/flags";
import { type Command, Option } from "commander";

import { collect, parseNames, parseNumber, parsePath } from "./parse";

const PARSERS = {
  path: parsePath,
  number: parseNumber,
  names: parseNames,
  list: collect,
  text: null,
  nothing: null,
};

function helpOf({ help, byDefault, takes, aliases = [] }: Flag, showsDefault: boolean): string {
  return [
    help,
    takes === "list" && "It can be repeated.",
    aliases.length > 0 && `Also ${aliases.join(", ")}.`,
    showsDefault && byDefault && `(default: ${byDefault})`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The library fills in the defaults and checks the ranges. Commander only turns each value's text into its type. */
function addFlag(command: Command, row: Flag, { hidden = false, showsDefault = true } = {}): void {
  const heading = `${GROUPS[row.group]}:`;
  const option = new Option(row.flag, helpOf(row, showsDefault)).helpGroup(heading).hideHelp(hidden);
  const parse = PARSERS[row.takes] as ((text: string, earlier: unknown) => unknown) | null;
  if (row.choices) option.choices(row.choices);
  else if (parse) option.argParser(parse);
  command.addOption(option);
  for (const name of row.aliases ?? []) {
    const alias = new Option(`${name} <n>`).argParser(parseNumber).hideHelp();
    alias.attributeName = (): string => option.attributeName();
    command.addOption(alias.helpGroup(heading));
  }
}

export function addDatasetFlags(command: Command): Command {
  for (const row of FLAGS.filter(({ group }) => group === "dataset")) addFlag(command, row);
  return command;
}

export function addRunFlags(command: Command, name: RunCommand): Command {
  for (const row of FLAGS.filter(({ only = name }) => only === name)) {
    addFlag(command, row, { hidden: name === "eval" && row.group === "improving" });
  }
  return command;
}

/**
 * A flag that is left out keeps the value that the run had, so no default is shown. The flags that cannot change are
 * accepted too, so that the library can say so, and so that a script can pass the same ones again.
 */
export function addResumeFlags(command: Command): Command {
  for (const row of FLAGS) addFlag(command, row, { hidden: !row.onResume, showsDefault: false });
  return command;
}

export function addCheckFlags(command: Command): Command {
  for (const row of CHECK_FLAGS) addFlag(command, row);
  return command;
}
