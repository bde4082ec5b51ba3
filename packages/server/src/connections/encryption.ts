import { InputError } from "@whetstone/core";
import type { Connection } from "@whetstone/db";
import type { ExtraHeaders } from "@whetstone/models";

import { decrypt, encrypt } from "../cipher";
import { deriveKey } from "../keys";

type Owner = Pick<Connection, "id" | "workspaceId" | "provider" | "baseUrl">;

/** A key that is copied to another row, or whose row is pointed at another address, no longer decrypts. */
function binding({ id, workspaceId, provider, baseUrl }: Owner): string {
  return JSON.stringify([workspaceId, id, provider, baseUrl]);
}

export function encryptKey(secret: string, owner: Owner, apiKey: string): string {
  return encrypt(deriveKey(secret, "provider-keys"), binding(owner), apiKey);
}

/** Null when the connection has no key. */
export function decryptKey(
  secret: string,
  row: Owner & Pick<Connection, "name" | "encryptedKey">,
): string | null {
  if (row.encryptedKey === null) return null;
  try {
    return decrypt(deriveKey(secret, "provider-keys"), binding(row), row.encryptedKey);
  } catch (cause) {
    throw new InputError(
      `The key of the connection "${row.name}" cannot be decrypted, most likely because the server's secret has changed. Edit the connection in Settings, and type its key again.`,
      { cause },
    );
  }
}

type HeaderColumns = Pick<Connection, "headerNames" | "encryptedHeaders">;

/** Headers are bound to their row as a key is. The suffix keeps one from being decrypted as the other. */
const headerBinding = (owner: Owner): string => `${binding(owner)} headers`;

export function encryptHeaders(secret: string, owner: Owner, headers: ExtraHeaders = {}): HeaderColumns {
  const headerNames = Object.keys(headers);
  if (headerNames.length === 0) return { headerNames, encryptedHeaders: null };
  const key = deriveKey(secret, "provider-keys");
  return { headerNames, encryptedHeaders: encrypt(key, headerBinding(owner), JSON.stringify(headers)) };
}

export function decryptHeaders(
  secret: string,
  row: Owner & HeaderColumns & Pick<Connection, "name">,
): ExtraHeaders {
  if (row.encryptedHeaders === null) return {};
  try {
    return JSON.parse(decrypt(deriveKey(secret, "provider-keys"), headerBinding(row), row.encryptedHeaders));
  } catch (cause) {
    throw new InputError(
      `The headers of the connection "${row.name}" cannot be decrypted, most likely because the server's secret has changed. Edit the connection in Settings, and type their values again.`,
      { cause },
    );
  }
}
