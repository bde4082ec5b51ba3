import { compareText, hashOf } from "../hash";

/** A skill as a run stores it: the texts that it may edit. Lines end in LF, whatever the file had. */
export type Documents = {
  description: string;
  /** The body of SKILL.md: everything after the frontmatter. */
  skill: string;
  /** Null when none was given, which also forbids editing it. */
  guidance: string | null;
  /** The hash of the skill's other files. It is set only when a target can read them, since only then do they matter. */
  otherFiles?: string;
  /** The whole text of each other file that edits have changed or added, by path. It is left out when there is none. */
  files?: Record<string, string>;
};

export type DocumentName = "description" | "skill" | "guidance";

/** Stored trials are found by this hash, so it must never change for the same documents. */
export function hashDocuments({ description, skill, guidance, otherFiles, files = {} }: Documents): string {
  const edited = Object.entries(files).sort(([a], [b]) => compareText(a, b));
  return hashOf(description, skill, guidance, ...(otherFiles === undefined ? [] : [otherFiles]), ...edited);
}

/** The documents as the target and the optimizer see them. */
export function documentBlocks({ skill, guidance }: Documents): string {
  const block = (name: string, text: string): string => `<${name}>\n${text.trim()}\n</${name}>`;
  return [...(guidance === null ? [] : [block("guidance", guidance)]), block("skill", skill)].join("\n\n");
}

/** What a target is given in a run's `no-skill` baseline. */
export const NO_SKILL: Documents = { description: "", skill: "", guidance: null };
