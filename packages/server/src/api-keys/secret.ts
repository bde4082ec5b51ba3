import { hashToken, newToken } from "@whetstone/db";

/** A prefix that lets a person, or a scanner for leaked secrets, recognize a Whetstone key. */
const MARK = "whetstone_";
const PREFIX_CHARS = MARK.length + 6;

export function newKey(): { key: string; hash: string; prefix: string } {
  const key = MARK + newToken();
  return { key, hash: hashToken(key), prefix: key.slice(0, PREFIX_CHARS) };
}
