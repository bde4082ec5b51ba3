import { InputError } from "@whetstone/core";

import { PROVIDER_NAMES, type ProviderName } from "./providers";

const CLAUDE_CODE_NAME = /^(haiku|sonnet|opus|claude-(?!code$)[^/]+)$/;

export const isBareClaudeName = (name: string): boolean => CLAUDE_CODE_NAME.test(name.trim());

/** Splits `provider/ID` at its first slash: an id may hold more of them. A bare Claude name means Claude Code. */
export function parseModelName(name: string): { provider: ProviderName; modelId: string } {
  if (isBareClaudeName(name)) return { provider: "claude-code", modelId: name.trim() };
  const [prefix, ...rest] = name.trim().split("/");
  const provider = PROVIDER_NAMES.find((known) => known === prefix);
  const modelId = rest.join("/");
  if (provider === undefined || modelId === "") {
    const forms = PROVIDER_NAMES.map((known) => `${known}/ID`).join(", ");
    throw new InputError(`"${name}" is not a model name. Write it as one of ${forms}.`);
  }
  return { provider, modelId };
}
