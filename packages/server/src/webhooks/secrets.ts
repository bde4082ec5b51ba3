import { randomBytes } from "node:crypto";

import type { Webhook } from "@whetstone/db";

import { decrypt, encrypt } from "../cipher";
import { deriveKey } from "../keys";

type Owner = Pick<Webhook, "id" | "workspaceId">;
type Kind = "url" | "secret";

/** A value that is copied to another row, or from one kind of column to the other, no longer decrypts. */
const binding = ({ id, workspaceId }: Owner, kind: Kind): string => JSON.stringify([workspaceId, id, kind]);

export const newSigningSecret = (): string => `whsec_${randomBytes(32).toString("base64")}`;

export function seal(serverSecret: string, owner: Owner, kind: Kind, text: string): string {
  return encrypt(deriveKey(serverSecret, "webhooks"), binding(owner, kind), text);
}

/** Null when nothing is stored, or it cannot be decrypted because the server's secret has changed. */
export function unseal(serverSecret: string, owner: Owner, kind: Kind, stored: string | null): string | null {
  try {
    return stored && decrypt(deriveKey(serverSecret, "webhooks"), binding(owner, kind), stored);
  } catch {
    return null;
  }
}
