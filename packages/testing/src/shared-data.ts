import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export type SharedData = {
  path: string;
  /** Why a test that needs it must be skipped. Null when it is there. */
  skip: string | null;
};

/** A file or folder in `../shared/data`, the public skills and datasets that may sit beside a checkout. */
export function sharedData(...parts: string[]): SharedData {
  const path = join(fileURLToPath(import.meta.url), "../../../../../shared/data", ...parts);
  return { path, skip: existsSync(path) ? null : `Skipped: the sample data is not at ${path}.` };
}
