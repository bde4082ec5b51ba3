import type { Command } from "commander";

import { warn } from "../output";

/** Commander keeps only the last value of a flag, which lets a script override its own defaults. That gets a warning. */
export function noticeRepeatedFlags(command: Command): void {
  const given = new Map<string, { flag: string | undefined; value: unknown }>();
  for (const option of command.options) {
    // A flag and its aliases share this name.
    const name = option.attributeName();
    command.on(`option:${option.name()}`, () => {
      const [flag, value, earlier] = [option.long, command.getOptionValue(name), given.get(name)];
      given.set(name, { flag, value });
      // A repeatable flag collects its values in a list.
      if (earlier === undefined || earlier.value === value || Array.isArray(value)) return;
      // The values are not shown, since an address may hold a secret.
      const cause =
        earlier.flag === flag
          ? `${flag} was given twice, with different values.`
          : `${earlier.flag} and ${flag} are the same flag, and were given different values.`;
      warn(
        `${cause} Only the last is used.${name === "model" ? " To try several models, use --models a,b." : ""}`,
      );
    });
  }
}
