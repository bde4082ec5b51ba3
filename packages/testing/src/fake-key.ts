import { createHash } from "node:crypto";

/** Letters and digits that look random, and are the same in every run. */
export function noise(length: number, seed = ""): string {
  const bytes = createHash("shake256", { outputLength: 2 * length })
    .update(seed)
    .digest();
  return bytes.toString("base64").replace(/\W/g, "").slice(0, length);
}

/** It has the shape of a GitHub token. It is put together here so that no scanner finds one in this repository. */
export const FAKE_KEY = `ghp_${noise(36)}`;
