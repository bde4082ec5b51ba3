// The first step: it names this check, and makes its folders outside the working tree.

import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync } from "node:fs";
import { join } from "node:path";

import { annotate, setOutputs, variable } from "./runner.mjs";

if (variable("GITHUB_EVENT_NAME") === "pull_request_target") {
  annotate(
    "error",
    "Whetstone does not run on pull_request_target, which would spend your keys on anyone's pull request. Use pull_request.",
  );
  process.exit(2);
}

const names = JSON.stringify([variable("INPUT_DIR"), variable("INPUT_NAME")]);
const id = `whetstone-${createHash("sha256").update(names).digest("hex").slice(0, 12)}`;
// GitHub restores a cache only to the path that it was saved from.
const cache = join(variable("RUNNER_TEMP"), `${id}-cache`);
mkdirSync(cache, { recursive: true });
setOutputs({ id, cache, results: mkdtempSync(join(variable("RUNNER_TEMP"), `${id}-`)) });
