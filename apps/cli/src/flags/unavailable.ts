import { InputError } from "@whetstone/core";
import { type Command, Option } from "commander";

const TRIGGERS = "It applies to trigger sets, which this version cannot run.";

/** Flags that people bring from other tools. Ignoring one would run something other than what was asked. */
const FLAGS: Record<string, string> = {
  "--rivals": TRIGGERS,
  "--threshold": TRIGGERS,
  "--trigger-threshold": TRIGGERS,
  "--select-epsilon": TRIGGERS,
  "--max-desc-chars": TRIGGERS,
  "--disable-plugin": TRIGGERS,
  "--judge-model": "No grader uses a judge. Leave it out.",
  "--improver-effort": "The optimizer runs at its provider's default effort. Leave it out.",
  "--max-cost": "Limit the run with --max-calls.",
  "--report": "Use --out DIR for the results and transcripts.",
  "--server": "Leave it out to run here, or start the run in the dashboard.",
};

/** With this value, the flag asks for what happens anyway. */
const HARMLESS: Record<string, string> = { "--report": "none", "--improver-effort": "none" };

export function notAvailable(what: string, next: string): InputError {
  return new InputError(`${what} is not available in this version. ${next}`);
}

export function refuseFlags(command: Command): void {
  for (const [flag, next] of Object.entries(FLAGS)) {
    const refuse = (value: string): string => {
      if (value === HARMLESS[flag]) return value;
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
