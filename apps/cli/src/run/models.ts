import { InputError, KEYWORD_ROUTER, type Model, modelsOf, type RunSettings } from "@whetstone/core";
import { createModel, keywordRouter, Paces, PROVIDERS, parseModelName } from "@whetstone/models";

import type { RunFlags } from "../flags/flags";

type Flags = Pick<RunFlags, "baseUrl" | "disablePlugin">;

/** Each model of a run, by name. A provider's key variable is read only for a model of that provider. */
export async function openModels(settings: RunSettings, flags: Flags): Promise<Map<string, Model>> {
  const names = modelsOf(settings);
  const paces = new Paces();
  const models = new Map(names.map((name) => [name, openModel(name, flags, paces)]));
  const providers = names.flatMap((name) => (name === KEYWORD_ROUTER ? [] : parseModelName(name).provider));
  // Whoever gives an address expects their prompts to go there, and not to a vendor.
  if (flags.baseUrl !== undefined && !providers.includes("compatible")) {
    throw new InputError("--base-url is only for compatible/ models. Name one, or leave it out.");
  }
  if (flags.disablePlugin?.some((plugin) => plugin.trim() === "")) {
    throw new InputError("--disable-plugin needs a plugin's name, such as tools@my-marketplace.");
  }
  await Promise.all([...models.values()].map((model) => model.check?.()));
  return models;
}

function openModel(name: string, { baseUrl, disablePlugin }: Flags, paces: Paces): Model {
  if (name === KEYWORD_ROUTER) return keywordRouter();
  if (name.startsWith("builtin/")) {
    throw new InputError(`"${name}" is not a built-in model. The only one is ${KEYWORD_ROUTER}.`);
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
  return createModel(
    { provider, modelId, apiKey, baseUrl: needsBaseUrl ? (baseUrl ?? null) : null },
    { paces, claudeCode: { env: process.env, disablePlugins: disablePlugin } },
  );
}
