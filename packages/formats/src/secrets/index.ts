// An export of its own, so that only the code that uploads a skill loads the scanner's rules.

import { Buffer } from "node:buffer";
import { InputError } from "@whetstone/core";
import { quotePath } from "../package/bounds";
import type { PackageFile } from "../package/write-zip";
import { readExactText } from "../text/exact";
import { countLineEnds, toLf } from "../text/lines";
import { isPlaceholder } from "./placeholders";
import { matchesIn } from "./scanner";

/** Where a secret is. It never holds the secret itself. */
export type Secret = { path: string; line: number; kind: string };

const SECRETS_NAMED = 10;

/** The keys, tokens and passwords in a file, one for each line that has any. */
export function findSecrets({ path, bytes }: PackageFile): Secret[] {
  // A database or a program can hold a key as plain text too.
  const text = toLf(readExactText(bytes)?.text ?? Buffer.from(bytes).toString("latin1"));
  const matches = matchesIn(text).filter((match) => !isPlaceholder(match));
  const secrets: Secret[] = [];
  let [line, counted] = [1, 0];
  for (const { index, kind } of matches.sort((a, b) => a.index - b.index)) {
    line += countLineEnds(text, counted, index);
    counted = index;
    if (secrets.at(-1)?.line !== line) secrets.push({ path, line, kind });
  }
  return secrets;
}

/** Names each secret's place, and says what to do. */
export function describeSecrets(secrets: readonly Secret[]): string {
  const named = secrets
    .slice(0, SECRETS_NAMED)
    .map(({ path, line, kind }) => `Line ${line} of ${quotePath(path)} holds ${kind}.`);
  const more = secrets.length - named.length;
  return [
    ...named,
    ...(more > 0 ? [`In all, ${secrets.length.toLocaleString("en-US")} lines hold secrets.`] : []),
    "Every member of the workspace can read a skill, so it cannot be saved with a secret in it.",
    "Remove the secret, or write a placeholder such as <API_KEY>.",
  ].join(" ");
}

export function refuseSecrets(files: readonly PackageFile[]): void {
  const secrets = files.flatMap(findSecrets);
  if (secrets.length > 0) throw new InputError(describeSecrets(secrets));
}
