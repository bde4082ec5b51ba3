import type { Outputs } from "@/lib/trpc";

export type Skill = Outputs["skills"]["get"];
export type SkillVersion = Skill["latest"];
export type VersionContent = Outputs["skills"]["version"];
/** The version that a new one starts from. */
export type Base = { skill: Skill; version: SkillVersion; content: VersionContent };
export type DraftPreview = Outputs["skills"]["preview"] & {
  /** The text that was read. The editor may have moved on since. */
  text: string;
};
