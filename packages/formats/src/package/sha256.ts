import { createHash } from "node:crypto";

/** The hash that identifies a package's file, in hex. */
export function sha256(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}
