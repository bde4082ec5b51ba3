import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";

import { InputError } from "@whetstone/core";
import type { Connection } from "@whetstone/db";

import { deriveKey } from "../keys";

const VERSION = "v1";
const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

type Owner = Pick<Connection, "id" | "workspaceId" | "provider" | "baseUrl">;

/** A key that is copied to another row, or whose row is pointed at another address, no longer decrypts. */
function binding({ id, workspaceId, provider, baseUrl }: Owner): Buffer {
  return Buffer.from(JSON.stringify([workspaceId, id, provider, baseUrl]));
}

export function encryptKey(secret: string, owner: Owner, apiKey: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, deriveKey(secret, "provider-keys"), nonce).setAAD(binding(owner));
  const encrypted = Buffer.concat([cipher.update(apiKey, "utf8"), cipher.final()]);
  return [VERSION, ...[nonce, encrypted, cipher.getAuthTag()].map((part) => part.toString("base64url"))].join(
    ".",
  );
}

/** Null when the connection has no key. */
export function decryptKey(
  secret: string,
  row: Owner & Pick<Connection, "name" | "encryptedKey">,
): string | null {
  if (row.encryptedKey === null) return null;
  const [, nonce = "", encrypted = "", tag = ""] = row.encryptedKey.split(".");
  try {
    const key = deriveKey(secret, "provider-keys");
    const decipher = createDecipheriv(CIPHER, key, Buffer.from(nonce, "base64url"), {
      authTagLength: TAG_BYTES,
    });
    decipher.setAAD(binding(row)).setAuthTag(Buffer.from(tag, "base64url"));
    return Buffer.concat([decipher.update(encrypted, "base64url"), decipher.final()]).toString("utf8");
  } catch (cause) {
    throw new InputError(
      `The key of the connection "${row.name}" cannot be decrypted, most likely because the server's secret has changed. Edit the connection in Settings, and type its key again.`,
      { cause },
    );
  }
}
