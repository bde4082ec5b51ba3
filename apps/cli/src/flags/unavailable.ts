import { InputError } from "@whetstone/core";
import { type Command, Option } from "commander";

/** Flags that people bring from other tools. Ignoring one would run something other than what was asked. */
const FLAGS: Record<string, string> = {
  "--judge-model": "No grader uses a judge. Leave it out.",
  "--server": "Leave it out to run here, or start the run in the dashboard.",
};

function notAvailable(what: string, next: string): InputError {
  return new InputError(`${what} is not available in this version. ${next}`);
}

export function refuseFlags(command: Command): void {
  for (const [flag, next] of Object.entries(FLAGS)) {
    const refuse = (): never => {
      throw notAvailable(flag, next);
    };
    command.addOption(new Option(`${flag} <value>`).argParser(refuse).hideHelp());
  }
}

export function refuseCommands(program: Command): void {
  for (const [name, verb] of Object.entries({ push: "Upload", pull: "Download" })) {
    program
      .command(name, { hidden: true })
      .helpOption(false)
      .allowUnknownOption()
      .allowExcessArguments()
      .action(() => {
        throw notAvailable(`The ${name} command`, `${verb} the skill in the dashboard.`);
      });
  }
}
