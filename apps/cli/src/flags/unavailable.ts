import { InputError } from "@whetstone/core";
import type { Command } from "commander";

function notAvailable(what: string, next: string): InputError {
  return new InputError(`${what} is not available in this version. ${next}`);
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
