import { type Documents, hashDocuments } from "./documents";

/** A skill's files, by their paths within its folder. A file that is not UTF-8 text is given as bytes. */
export type SkillFolder = Record<string, string | Uint8Array>;

/** One version of a skill, as a target gets it. The description, the body and the guidance are views of its files. */
export type Skill = {
  name: string;
  /** Two versions have the same hash whenever the run's targets cannot tell them apart. */
  hash: string;
  /** From the frontmatter of SKILL.md. */
  description: string;
  /** Everything in SKILL.md after the frontmatter. It is empty in a baseline of no skill. */
  body: string;
  /** The agent's preamble, if the skill has one. */
  guidance: string | null;
  /** Every file, with this version's edits in it. It is empty in a run whose targets read no files. */
  files: SkillFolder;
};

export function skillOf(name: string, documents: Documents, files: SkillFolder = {}): Skill {
  const { description, skill: body, guidance } = documents;
  return { name, hash: hashDocuments(documents), description, body, guidance, files };
}
