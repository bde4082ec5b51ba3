import { readFileSync } from "node:fs";
import { join } from "node:path";

import { RECORD_FILE } from "@whetstone/formats/package";

/** What `pull` wrote into a folder. Its keys are those of the file, which later releases must still read. */
export type PullRecord = {
  name: string;
  /** The name in the frontmatter, which may differ from the skill's name. */
  frontmatter_name: string | null;
  version: number;
  content_hash: string;
  /** The SHA-256 of each file, by its path. */
  files: Record<string, string>;
};

/** A record that is missing or damaged gives null, and then no file counts as pulled. */
export function readRecord(folder: string): PullRecord | null {
  try {
    const record = JSON.parse(readFileSync(join(folder, RECORD_FILE), "utf8"));
    const texts = [record.name, record.content_hash, ...Object.values(record.files)];
    return texts.every((text) => typeof text === "string") ? record : null;
  } catch {
    return null;
  }
}
