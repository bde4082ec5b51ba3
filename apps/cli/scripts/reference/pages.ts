import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";

import { jsonSchema, SCHEMA_FILE } from "@whetstone/library/config";

import { flagsPage } from "./flags-page";
import { jsonPage } from "./json-page";
import { ROOT } from "./root";

const BIOME = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");
const PAGES = {
  "docs/reference/flags.md": flagsPage,
  "docs/reference/json.md": jsonPage,
  [SCHEMA_FILE]: () => [JSON.stringify(jsonSchema(), null, 2)],
};

/** The generated pages and the schema of whetstone.yaml, formatted as `biome check` wants them. */
export function referencePages(): { path: string; text: string }[] {
  return Object.entries(PAGES).map(([path, blocks]) => ({
    path,
    text: execFileSync(process.execPath, [BIOME, "format", `--stdin-file-path=${path}`], {
      cwd: ROOT,
      input: blocks().filter(Boolean).join("\n\n"),
      encoding: "utf8",
    }),
  }));
}
