import { InputError, LIMITS } from "@whetstone/core";
import { SKILL_FILE } from "../package/rules";
import { isZip, zipHolds } from "../package/zip";
import { plain } from "../text/plain";
import { openSkill, parseSkill } from "./parse";

/** Whether a file of unknown kind should be read as a skill rather than as a dataset. */
export function looksLikeSkill(fileName: string, bytes: Uint8Array): boolean {
  if (/\.(md|markdown|mdx|skill)$/i.test(fileName)) return true;
  if (isZip(bytes)) return zipHolds(bytes, SKILL_FILE);
  if (bytes.length > LIMITS.skillBytes) return false;
  try {
    const { frontmatter, body } = parseSkill(plain(openSkill(bytes).text));
    if (frontmatter.name || frontmatter.description) return true;
    // CSV and YAML files may open with a comment that looks like a heading.
    return !/\.(csv|tsv|jsonl?|ya?ml)$/i.test(fileName) && /^\s*# /.test(body) && body.includes("\n## ");
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
