import { InputError } from "@whetstone/core";
import type { ExtraHeaders } from "@whetstone/models";

import { decryptHeaders } from "./encryption";
import type { AccessInput } from "./schema";
import type { StoredConnection } from "./stored";

/** The headers of a connection form. A saved value is only ever sent to the address and provider that it was saved for. */
export function resolveHeaders(
  secret: string,
  { provider, baseUrl, headers }: Pick<AccessInput, "provider" | "baseUrl" | "headers">,
  stored: StoredConnection | null,
): ExtraHeaders {
  const wanted: NonNullable<typeof headers> = headers ?? stored?.headerNames.map((name) => ({ name })) ?? [];
  if (new Set(wanted.map(({ name }) => name.toLowerCase())).size < wanted.length) {
    throw new InputError("Two headers have the same name. Remove one.");
  }
  function savedValue(name: string): string {
    const savedName = stored?.headerNames.find((each) => each.toLowerCase() === name.toLowerCase());
    if (!stored || savedName === undefined) return "";
    if (stored.provider !== provider || stored.baseUrl !== baseUrl) {
      throw new InputError(
        `The saved header ${savedName} is not sent to another address or provider. Type its value again, or remove it.`,
      );
    }
    return decryptHeaders(secret, stored)[savedName] ?? "";
  }
  return Object.fromEntries(wanted.map(({ name, value }) => [name, value || savedValue(name)]));
}
