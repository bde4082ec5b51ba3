import { InputError } from "@whetstone/core";
import { checkBaseUrl, type ModelSpec, PROVIDERS } from "@whetstone/models";

import type { Settings } from "../settings";
import { resolveCloud } from "./cloud";
import { createServerModel } from "./create-model";
import { decryptKey } from "./encryption";
import { resolveHeaders } from "./headers";
import type { AccessInput } from "./schema";
import type { StoredConnection } from "./stored";

type Endpoint = Omit<ModelSpec, "modelId">;

/**
 * Resolves the address and the key from a connection form. A stored key is only ever sent to the address and provider
 * that it was saved for.
 */
export function resolveEndpoint(
  settings: Settings,
  input: AccessInput,
  stored: StoredConnection | null,
): Endpoint {
  const { provider } = input;
  const address = input.baseUrl ? checkBaseUrl(input.baseUrl) : null;
  const baseUrl = address === PROVIDERS[provider].defaultBaseUrl ? null : address;
  const cloud = resolveCloud(input, stored);
  let apiKey = input.apiKey || null;
  if (input.apiKey === undefined && stored?.encryptedKey && cloud?.signIn !== "machine") {
    if (stored.provider !== provider || stored.baseUrl !== baseUrl) {
      throw new InputError("The saved key is not sent to another address or provider. Type the key again.");
    }
    if (stored.cloud?.signIn !== cloud?.signIn) {
      throw new InputError("The saved key is for another way to sign in. Type the key again.");
    }
    apiKey = decryptKey(settings.secret, stored);
  }
  const headers = resolveHeaders(settings.secret, { ...input, baseUrl }, stored);
  const endpoint = { provider, baseUrl, apiKey, headers, cloud };
  // Creating each model makes no request, but throws now for any setting that a run would refuse later.
  for (const modelId of input.models) createServerModel(settings, { ...endpoint, modelId });
  return endpoint;
}
