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
