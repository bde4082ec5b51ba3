import { createHash, randomBytes } from "node:crypto";

/** Lets a person, or a scanner for leaked secrets, tell what a key is for. */
const MARK = "whetstone_";
const PREFIX_CHARS = MARK.length + 6;

/** A key is 256 random bits, so a slow hash would add nothing. */
export function hashKey(key: string): string {
  return createHash("sha256").update(key).digest("hex");
}

export function newKey(): { key: string; hash: string; prefix: string } {
  const key = MARK + randomBytes(32).toString("hex");
  return { key, hash: hashKey(key), prefix: key.slice(0, PREFIX_CHARS) };
}
