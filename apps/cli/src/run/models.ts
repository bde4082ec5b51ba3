import { InputError, type Model, type RunSettings } from "@whetstone/core";
import { createModel, PROVIDER_NAMES, PROVIDERS, parseModelName } from "@whetstone/models";

import { notAvailable } from "../flags/unavailable";

const UNAVAILABLE = /^(claude-code\/|builtin\/|claude-[^/]*$|(haiku|sonnet|opus)$)/;

/** Each model of a run, by name. A provider's key variable is read only for a model of that provider. */
export function openModels(
  { targets, optimizer }: RunSettings,
  baseUrl: string | undefined,
): Map<string, Model> {
  const names = optimizer === null ? targets : [...targets, optimizer];
  const models = new Map(names.map((name) => [name, openModel(name, baseUrl)]));
  // Whoever gives an address expects their prompts to go there, and not to a vendor.
  if (baseUrl !== undefined && !names.some((name) => PROVIDERS[parseModelName(name).provider].needsBaseUrl)) {
    throw new InputError("--base-url is only for compatible/ models. Name one, or leave it out.");
  }
  return models;
}

function openModel(name: string, baseUrl: string | undefined): Model {
  if (UNAVAILABLE.test(name)) {
    const forms = PROVIDER_NAMES.map((provider) => `${provider}/ID`).join(", ");
    const kind = name.startsWith("builtin/") ? "a built-in model" : "a Claude Code model";
    throw notAvailable(`"${name}" names ${kind}, which`, `Use one of ${forms}.`);
  }
  const { provider, modelId } = parseModelName(name);
  const { keyVariable, needsKey, needsBaseUrl } = PROVIDERS[provider];
  const apiKey = process.env[keyVariable]?.trim() || null;
  if (needsKey && apiKey === null) throw new InputError(`${name} needs a key. Set ${keyVariable}.`);
  if (needsBaseUrl && baseUrl === undefined) {
    throw new InputError(
      `${name} needs its server's address. Add it, as in --base-url http://127.0.0.1:11434/v1.`,
    );
  }
  return createModel({ provider, modelId, apiKey, baseUrl: needsBaseUrl ? (baseUrl ?? null) : null });
}
