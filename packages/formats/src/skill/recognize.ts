import { InputError, LIMITS } from "@whetstone/core";

import { knownNames } from "../dataset/formats/header";
import { SKILL_FILE } from "../package/rules";
import { isZip, zipHolds } from "../package/zip";
import { plain } from "../text/plain";
import { openSkill, parseSkill } from "./parse";

/** The start of a YAML or JSON document, a YAML key, or a header with no space after its separator. */
const OPENS_DATA = /^(---\s*$|[[{]\s*($|["{])|(- +)?[a-z_][\w-]*:( |$)|"?\w[\w ]*"?[,;\t]"?[a-z_])/;

/** CSV and YAML files may open with comments that look like headings. */
function isMarkdown(text: string): boolean {
  const first = text.split("\n").find((line) => !/^\s*(#|$)/.test(line)) ?? "";
  return /^\s*# /.test(text) && text.includes("\n## ") && !OPENS_DATA.test(first);
}

/** Whether the file starts with a header of known column names, or with JSON objects. */
function opensWithCases(bytes: Uint8Array): boolean {
  const start = new TextDecoder().decode(bytes.subarray(0, 1000)).trimStart();
  const cells = (start.split(/[\r\n]/, 1)[0] ?? "").replaceAll('"', "").split(/[,;\t|]/);
  return knownNames({ line: 1, cells }) >= 2 || /^(\[\s*)?\{\s*"/.test(start);
}

/** Whether a file of unknown kind should be read as a skill rather than as a dataset. */
export function looksLikeSkill(fileName: string, bytes: Uint8Array): boolean {
  if (/(\bskill\.md|\.skill)$/i.test(fileName)) return true;
  if (/\.(md|markdown|mdx)$/i.test(fileName)) return !opensWithCases(bytes);
  if (isZip(bytes)) return zipHolds(bytes, SKILL_FILE);
  if (bytes.length > LIMITS.skillBytes) return false;
  try {
    const { frontmatter, body, yaml } = parseSkill(plain(openSkill(bytes).text));
    // A YAML dataset may have a name too, and a closing "---" with nothing after it.
    const isOnlyYaml = body.trim() === "" && /^(tests|cases|evals|queries|examples|prompts):/m.test(yaml);
    if (frontmatter.name || frontmatter.description) return !isOnlyYaml;
    return !/\.(csv|tsv|jsonl?|ya?ml)$/i.test(fileName) && isMarkdown(body);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
