import type { Settings } from "../settings";

/** A link that is shown once. Without WHETSTONE_URL it is only a path, and the page adds its own address. */
export type OneTimeLink = { link: string; expiresAt: Date };

export function toLink({ publicUrl }: Settings, path: string, expiresAt: Date): OneTimeLink {
  return { link: publicUrl ? new URL(path, publicUrl).href : path, expiresAt };
}
