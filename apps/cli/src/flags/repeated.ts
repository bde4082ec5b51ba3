import type { Command } from "commander";

const NEXT_STEPS: Record<string, string> = {
  baseUrl: "All the compatible/ models of a run use one server, so give one address.",
  model: "Give it once. To try several models, use --models a,b.",
};

/** Commander keeps only the last value of a flag. A run would then go ahead without something that was asked for. */
export function refuseRepeatedFlags(command: Command): void {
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
      command.error(`error: ${cause} ${NEXT_STEPS[name] ?? "Give it once."}`);
    });
  }
}
