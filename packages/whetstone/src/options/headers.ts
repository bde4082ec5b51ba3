// The values of --header. They are secrets, so no message repeats one.

import { OptionError } from "@whetstone/core";
import { parseScope } from "@whetstone/models";

/** A header with no scope is for every model of the run. */
export type GivenHeader = { scope: string | null; name: string; value: string };

/** A model's id may hold a colon, but only after a slash, which no header's name has. */
const FORM = /^\s*(?:([^\s/:=]+(?:\/[^\s=]*)?)\s*=\s*)??([!#$%&'*+.^_`|~\w-]+)\s*:(.*)$/s;

/** Two headers with the same identity cannot both be sent. */
export const identityOf = ({ scope, name }: GivenHeader): string => `${scope}=${name.toLowerCase()}`;

/** The header as `--header` takes it, with a word in place of its value. */
export const withoutValue = ({ scope, name }: GivenHeader): string =>
  `${scope === null ? "" : `${scope}=`}${name}: VALUE`;

/** Reads each `[PROVIDER_OR_MODEL=]Name: value`. The values are checked when a model is opened. */
export function parseHeaders(given: readonly string[] = []): GivenHeader[] {
  const headers = new Map<string, GivenHeader>();
  for (const text of given) {
    const [, scope, name, value = ""] = FORM.exec(text) ?? [];
    if (name === undefined) {
      throw new OptionError(
        "header",
        'Write --header in quotes, as "Name: value" or "PROVIDER_OR_MODEL=Name: value".',
      );
    }
    const header = {
      scope: scope === undefined ? null : parseScope("--header", scope),
      name,
      value: value.trim(),
    };
    if ((headers.get(identityOf(header)) ?? header).value !== header.value) {
      throw new OptionError("header", `--header gives ${name} twice, with different values. Give one.`);
    }
    headers.set(identityOf(header), header);
  }
  return [...headers.values()];
}

/** The flags as they may be stored or shown. */
export function withoutHeaderValues<Flags extends { header?: string[] }>(flags: Flags): Flags {
  return flags.header ? { ...flags, header: parseHeaders(flags.header).map(withoutValue) } : flags;
}
