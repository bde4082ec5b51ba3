import { createHash, randomBytes } from "node:crypto";

/** What is stored in place of a secret. One of 256 random bits gains nothing from a slow hash. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

export function newToken(): string {
  return randomBytes(32).toString("hex");
}
