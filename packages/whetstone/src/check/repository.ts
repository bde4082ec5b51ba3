import type { Case, CaseKind } from "@whetstone/core";
import type { SourceQuery } from "@whetstone/core/routing";

/** Something wrong with a skill or a suite. An error fails the check, and a warning does not. */
export type Problem = {
  level: "error" | "warning";
  /** A fixed name, such as `missing-link`. */
  code: string;
  /** Whole sentences that name the cause and the next step. */
  message: string;
  /** The file, from the repository's root. */
  path: string;
  line?: number;
};

/** A suite that could be read. Its files' bytes are not kept, so a run reads it again. */
export type FoundSuite = {
  path: string;
  kind: CaseKind;
  /** Of a suite that a plugin's skills share, only those that are not for another skill. */
  cases: readonly Case[];
  /** Whether the cases have the file's own ids, and not their row numbers. */
  hasOwnIds: boolean;
  /** The real, absolute paths of the suite and of each file that was read for it. */
  sources: readonly string[];
};

export type FoundSkill = {
  /** From the frontmatter, or else the folder's name. */
  name: string;
  /** Its folder, from the repository's root. A skill at the root has ".". */
  path: string;
  /** Null when SKILL.md cannot be read, which is then among the problems. */
  description: string | null;
  suites: FoundSuite[];
  /** The paths of its suites that cannot be read. Each has a problem that says why. */
  unreadSuites: string[];
  problems: Problem[];
};

/** All the skills under a folder, linted and paired with their suites. Paths have forward slashes. */
export type Repository = {
  /** The folder's absolute path. */
  root: string;
  /** Sorted by path. */
  skills: FoundSkill[];
  /** The queries of every trigger suite, and of every dataset that has an `expected_skill` column. */
  queries: SourceQuery[];
  /** The problems that belong to no one skill, such as a suite that cannot be paired. */
  problems: Problem[];
};

/** What a configuration file tells discovery. */
export type DiscoveryRules = {
  /** Folders to leave alone, as patterns in the form of a .gitignore file. */
  skip?: readonly string[];
  /** More suites for a skill, by its name or its path. */
  suites?: Readonly<Record<string, readonly string[]>>;
  /** The path from the file's folder down to the one that is searched. The patterns of `skip` start at the former. */
  below?: string;
};

/** How one of today's skills differs from its version at the merge base. */
export type SkillChange = {
  /** Its version there, even under another path or name. Null for a new skill. */
  before: FoundSkill | null;
  /** Whether a file that an agent gets has changed, SKILL.md's body and the guidance among them. */
  filesChanged: boolean;
  /** Whether its name or its description has. */
  listingChanged: boolean;
  /** The paths of today's suites that are new or differ, in their cases or in a file that those attach. */
  changedSuites: string[];
};

/** A repository against the merge base of `--since`. */
export type Since = {
  commit: string;
  /** The repository as it was there, in a temporary folder. When no file differs, it is today's own. */
  base: Repository;
  /** By the path of each of today's skills. */
  changes: ReadonlyMap<string, SkillChange>;
  deletedSkills: FoundSkill[];
  /** The cases that the base has and today's suites lack, by the skill's name and the suite's path at the base. */
  removedCases: { skill: string; suite: string; id: string; input: string }[];
  /** The cases that are still there, with something that they checked dropped or rewritten. */
  loosenedCases: Since["removedCases"];
  /** Deletes the temporary folder. */
  close(): Promise<void>;
};
