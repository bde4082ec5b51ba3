import type { Documents } from "@whetstone/core";
import { encodingWarnings } from "../text/decode";
import { plain, UNSTORABLE, unstorableLines } from "../text/plain";
import { plainGuidance } from "./guidance";
import { lintSkill, type SkillWarning } from "./lint";
import { openSkill, type ParsedSkill, parseSkill } from "./parse";

export type SkillReading = {
  name: string | null;
  description: string;
  body: string;
  warnings: SkillWarning[];
};

export const readSkill = (bytes: Uint8Array): SkillReading => readParsedSkill(bytes).reading;

export function readParsedSkill(bytes: Uint8Array): { reading: SkillReading; skill: ParsedSkill } {
  const file = openSkill(bytes);
  const skill = parseSkill(plain(file.text));
  const lines = unstorableLines(file.text);
  const reading = {
    name: skill.frontmatter.name?.text.trim() || null,
    description: skill.description,
    body: skill.body,
    warnings: [
      ...encodingWarnings(file),
      ...(lines.length > 0 ? [{ ...UNSTORABLE, lines }] : []),
      ...lintSkill(skill),
    ],
  };
  return { reading, skill };
}

/** The lines of the frontmatter that no run shows to a model: all but the description. */
export function otherFrontmatter(bytes: Uint8Array): string[] {
  const { yaml, frontmatter } = parseSkill(plain(openSkill(bytes).text));
  const { start = 0, end = 0 } = frontmatter.description ?? {};
  const lines = `${yaml.slice(0, start)}\n${yaml.slice(end)}`.split("\n").map((line) => line.trimEnd());
  return lines.filter((line) => line !== "" && line !== "description:");
}

export function readDocuments(bytes: Uint8Array, guidance: string | null): Documents {
  const { description, body } = parseSkill(plain(openSkill(bytes).text));
  return { description, skill: body, guidance: plainGuidance(guidance) };
}
