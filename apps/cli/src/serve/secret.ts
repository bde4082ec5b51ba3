import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";

import { SetupError } from "@whetstone/db/admin";

import { MIN_SECRET_LENGTH } from "./settings";

/** The data folder's secret, made on first use. It is never replaced: saved provider keys need it. */
export function keptSecret(dataDir: string): string {
  const file = path.join(dataDir, "secret");
  if (!existsSync(file)) {
    writeFileSync(`${file}.new`, `${randomBytes(32).toString("hex")}\n`, { mode: 0o600, flush: true });
    renameSync(`${file}.new`, file);
  }
  const secret = readFileSync(file, "utf8").trim();
  if (secret.length >= MIN_SECRET_LENGTH) return secret;
  throw new SetupError(
    `The secret in ${file} is damaged. Restore it from a backup, or delete it and enter each connection's key again.`,
  );
}
