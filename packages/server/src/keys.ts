import { hkdfSync } from "node:crypto";

/** Each name is part of its key: renaming one signs everybody out, or makes stored keys unreadable. */
type KeyPurpose = "sessions" | "cookie-name" | "provider-keys" | "receipts" | "webhooks";

/** A 256-bit key for one purpose, which reveals nothing of the secret or of the other keys. */
export function deriveKey(secret: string, purpose: KeyPurpose): Buffer {
  return Buffer.from(hkdfSync("sha256", secret, "whetstone", purpose, 32));
}
