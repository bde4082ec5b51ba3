import { hashOf } from "./hash";

/** The texts that a run may edit. Lines end in LF, whatever the file had. */
export type Documents = {
  description: string;
  /** The body of SKILL.md: everything after the frontmatter. */
  skill: string;
  /** Null when none was given, which also forbids editing it. */
  guidance: string | null;
};

export type DocumentName = keyof Documents;

export function hashDocuments({ description, skill, guidance }: Documents): string {
  return hashOf(description, skill, guidance);
}

/** The documents as the target and the optimizer see them. */
export function documentBlocks({ skill, guidance }: Documents): string {
  const block = (name: string, text: string): string => `<${name}>\n${text.trim()}\n</${name}>`;
  return [...(guidance === null ? [] : [block("guidance", guidance)]), block("skill", skill)].join("\n\n");
}
