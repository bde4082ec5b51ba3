import { InputError } from "@whetstone/core";
import { checkBaseUrl, type ModelSpec, PROVIDERS } from "@whetstone/models";

import type { Settings } from "../settings";
import { createServerModel } from "./create-model";
import { decryptKey } from "./encryption";
import type { AccessInput } from "./schema";
import type { StoredConnection } from "./stored";

type Endpoint = Omit<ModelSpec, "modelId">;

/** Where a form says to send calls, and with which key. A stored key only ever goes where it was typed for. */
export function resolveEndpoint(
  settings: Settings,
  input: AccessInput,
  stored: StoredConnection | null,
): Endpoint {
  const { provider } = input;
  const address = input.baseUrl ? checkBaseUrl(input.baseUrl) : null;
  const baseUrl = address === PROVIDERS[provider].defaultBaseUrl ? null : address;
  let apiKey = input.apiKey || null;
  if (input.apiKey === undefined && stored?.encryptedKey) {
    if (stored.provider !== provider || stored.baseUrl !== baseUrl) {
      throw new InputError("The saved key is not sent to another address or provider. Type the key again.");
    }
    apiKey = decryptKey(settings.secret, stored);
  }
  const endpoint = { provider, baseUrl, apiKey };
  // This makes no request, and refuses now whatever a run would refuse later.
  for (const modelId of input.models) createServerModel(settings, { ...endpoint, modelId });
  return endpoint;
}
