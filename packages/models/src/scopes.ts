// An address or a header is given for one model, or for all the models of a provider.

import { excerpt, InputError } from "@whetstone/core";

import { checkBaseUrl } from "./address";
import { isBareClaudeName } from "./model-name";
import { PROVIDER_NAMES } from "./providers";

const PREFIXES: readonly string[] = [...PROVIDER_NAMES, "codex"];

/** The scopes that a model lies in, from the narrowest. Codex calls OpenAI's API. */
export function scopesOf(model: string): string[] {
  const name = isBareClaudeName(model) ? `claude-code/${model.trim()}` : model.trim();
  const [prefix = ""] = name.split("/");
  return PREFIXES.includes(prefix) ? [name, prefix, ...(prefix === "codex" ? ["openai"] : [])] : [];
}

/** Reads what stands before the "=" of a flag's value. */
export function parseScope(flag: string, text: string): string {
  const [scope] = scopesOf(text.trim().replace(/\/$/, ""));
  if (scope !== undefined) return scope;
  // What is not a short word may be a part of a secret.
  const shown = /^[a-z-]{1,15}(\/|$)/i.test(text) ? `“${excerpt(text.replace(/\/.*/s, "/…"), 20)}”` : "that";
  throw new InputError(
    `Before its "=", ${flag} takes a provider or a model, and ${shown} is neither. Write one such as anthropic or compatible/ID.`,
  );
}

/** Reads each `[PROVIDER_OR_MODEL=]URL` into an address by its scope. A bare URL is that of `compatible`. */
export function parseAddresses(given: string | readonly string[] = []): Map<string, string> {
  const addresses = new Map<string, string>();
  for (const text of [given].flat()) {
    const at = /^\s*\w+:\/\//.test(text) ? -1 : text.indexOf("=");
    const scope = at === -1 ? "compatible" : parseScope("--base-url", text.slice(0, at));
    const address = checkBaseUrl(text.slice(at + 1));
    if ((addresses.get(scope) ?? address) !== address) {
      throw new InputError(
        `--base-url was given twice for ${scope}, so give one address. To put a model on a server of its own, name it, as in --base-url MODEL=URL.`,
      );
    }
    addresses.set(scope, address);
  }
  return addresses;
}

export function addressFor(addresses: ReadonlyMap<string, string>, model: string): string | null {
  return scopesOf(model).flatMap((scope) => addresses.get(scope) ?? [])[0] ?? null;
}

/** Someone who gives an address expects their prompts to go there, so a scope that has no model is a mistake. */
export function assertScopesUsed(flag: string, scopes: Iterable<string>, models: readonly string[]): void {
  const used = models.flatMap(scopesOf);
  const unused = [...scopes].find((scope) => !used.includes(scope));
  if (unused === undefined) return;
  throw new InputError(
    flag === "--base-url" && unused === "compatible"
      ? "A bare --base-url is only for compatible/ models. Name one, or name the provider, as in --base-url anthropic=URL."
      : `${flag} names ${unused}, which this run does not use. Correct it, or leave it out.`,
  );
}
