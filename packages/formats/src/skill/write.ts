import { type Documents, InputError, LIMITS, storable } from "@whetstone/core";

import { encodeLike } from "../text/decode";
import { splitLines } from "../text/lines";
import { firstLineEnd, joinLines, patchLines } from "../text/patch";
import { plain } from "../text/plain";
import { checkSize } from "../text/size";
import { withDescription } from "./description";
import { findLayout } from "./layout";
import { openSkill, type ParsedSkill, parseSkill, SHORTEN_SKILL } from "./parse";

function newYaml(skill: ParsedSkill, description: string): string {
  if (description === skill.description) return skill.yaml;
  const length = [...description].length;
  if (length > LIMITS.descriptionChars) {
    throw new InputError(
      `The new description has ${length} characters, and the limit is ${LIMITS.descriptionChars}. Shorten it.`,
    );
  }
  return withDescription(skill.yaml, description);
}

/** Everything above the body. */
function newHead({ text, layout }: ParsedSkill, yaml: string, body: string): string {
  if (!layout.yaml) {
    // Without frontmatter above it, such a body would read back as an empty file, a BOM or frontmatter.
    const needsHead = body.trim() === "" || body.startsWith("\uFEFF") || findLayout(body).yaml !== null;
    return yaml !== "" || needsHead ? `---\n${yaml}---\n` : "";
  }
  const head = text.slice(0, layout.yaml.start) + yaml + text.slice(layout.yaml.end, layout.bodyStart);
  return body === "" || head.endsWith("\n") ? head : `${head}\n`;
}

/** The original file with the given description and body. Guidance is a file of its own: see `writeText`. */
export function writeSkill(original: Uint8Array, documents: Documents): Uint8Array {
  const file = openSkill(original);
  const skill = parseSkill(plain(file.text));
  const body = plain(documents.skill);
  const head = newHead(skill, newYaml(skill, storable(documents.description)), body);

  const lines = splitLines(file.text);
  const headLines = splitLines(skill.text.slice(0, skill.layout.bodyStart)).length;
  const lineEnd = firstLineEnd(file.text);
  const oldHead = lines.slice(0, headLines);
  const headIsKept = head === skill.text.slice(0, skill.layout.bodyStart);
  const text = joinLines([
    ...(headIsKept ? oldHead : patchLines(oldHead, head, lineEnd)),
    ...patchLines(lines.slice(headLines), body, lineEnd),
  ]);
  const bytes = encodeLike(file, text);
  checkSize("The edited skill", bytes, LIMITS.skillBytes, SHORTEN_SKILL);
  return bytes;
}
