import type { Documents } from "@whetstone/core";
import { encodingWarnings } from "../text/decode";
import { plain, UNSTORABLE, unstorableLines } from "../text/plain";
import { lintSkill, type SkillWarning } from "./lint";
import { openSkill, parseSkill } from "./parse";

export type SkillReading = {
  name: string | null;
  description: string;
  body: string;
  warnings: SkillWarning[];
};

export function readSkill(bytes: Uint8Array): SkillReading {
  const file = openSkill(bytes);
  const skill = parseSkill(plain(file.text));
  const lines = unstorableLines(file.text);
  return {
    name: skill.frontmatter.name?.text.trim() || null,
    description: skill.description,
    body: skill.body,
    warnings: [
      ...encodingWarnings(file),
      ...(lines.length > 0 ? [{ ...UNSTORABLE, lines }] : []),
      ...lintSkill(skill),
    ],
  };
}

export function readDocuments(bytes: Uint8Array, guidance: string | null): Documents {
  const { description, body } = parseSkill(plain(openSkill(bytes).text));
  return {
    description,
    skill: body,
    guidance: guidance === null ? null : plain(guidance).replace(/^\uFEFF+/, ""),
  };
}
