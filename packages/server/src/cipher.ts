import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";

const VERSION = "v1";
const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** `binding` names the place where the result is stored, so a copy stored elsewhere cannot be decrypted. */
export function encrypt(key: Buffer, binding: string, text: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, key, nonce).setAAD(Buffer.from(binding));
  const encrypted = Buffer.concat([cipher.update(text, "utf8"), cipher.final()]);
  const parts = [nonce, encrypted, cipher.getAuthTag()].map((part) => part.toString("base64url"));
  return [VERSION, ...parts].join(".");
}

/** Throws when the key or the binding differs from the one used to encrypt. */
export function decrypt(key: Buffer, binding: string, stored: string): string {
  const [, nonce = "", encrypted = "", tag = ""] = stored.split(".");
  const decipher = createDecipheriv(CIPHER, key, Buffer.from(nonce, "base64url"), {
    authTagLength: TAG_BYTES,
  });
  decipher.setAAD(Buffer.from(binding)).setAuthTag(Buffer.from(tag, "base64url"));
  return Buffer.concat([decipher.update(encrypted, "base64url"), decipher.final()]).toString("utf8");
}
