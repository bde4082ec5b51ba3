import { createHash } from "node:crypto";

/** What a package's file is known by, in hex. */
export function sha256(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}
