import { InputError } from "@whetstone/core";
import { type CloudAccess, checkCloudAccess, isCloud, type ModelSpec, PROVIDERS } from "@whetstone/models";

import type { Settings } from "../settings";
import type { AccessInput } from "./schema";
import type { StoredConnection } from "./stored";

/** How a connection form signs in to its cloud. Null for any other provider. */
export function resolveCloud(
  { provider, cloud }: AccessInput,
  stored: StoredConnection | null,
): CloudAccess | null {
  if (!isCloud(provider)) return null;
  return checkCloudAccess(provider, cloud ?? (stored?.provider === provider ? stored.cloud : null));
}

/**
 * The server's own credentials need the operator's leave, and go only where the server's own settings say. A header is
 * refused like an address, since a gateway may choose the next server by one.
 */
export function guardOwnCredentials({ cloudCredentials }: Settings, spec: ModelSpec): void {
  const { provider, cloud, baseUrl, apiKey, headers = {} } = spec;
  if (!isCloud(provider) || cloud?.signIn !== "machine") return;
  if (!cloudCredentials.includes(provider)) {
    throw new InputError(
      `This server's own credentials for ${PROVIDERS[provider].label} are turned off. Sign in another way, or ask its operator to start Whetstone with WHETSTONE_CLOUD_CREDENTIALS=${provider}.`,
    );
  }
  if (baseUrl !== null || apiKey !== null || Object.keys(headers).length > 0) {
    throw new InputError(
      "A connection that uses this server's credentials takes no address, key or header. Remove them.",
    );
  }
}
