import type { MethodName, PresetName } from "@whetstone/core";

import type { ComparisonKeys, FailureCounts, RunKeys, ScoreGain } from "./run";
import type { SectionKeys } from "./sections";
import type { TaskOptimizeKeys } from "./tasks";
import type { TriggerOptimizeKeys } from "./triggers";

/** What `whetstone optimize` prints, and what `optimize()` returns. */
export type OptimizeResult = RunKeys &
  FailureCounts &
  ComparisonKeys &
  Partial<TaskOptimizeKeys> &
  Partial<SectionKeys> &
  Partial<TriggerOptimizeKeys> & {
    /** The verdict in sentences. It is null for a run that stopped early. */
    summary: string | null;
    /** The gain over the original on cases that the search never saw. It is null if they were not compared. */
    sealed_gain: SealedGain | null;
    /** Whether a change was kept. Only `verdict` says whether that made the skill better. */
    improved: boolean;
    /** Whether `--write` saved the best over the skill. */
    applied: boolean;
    /** The original, which the run began with. */
    seed_docs: SkillTexts;
    /** The best version. It is the original if no change was kept. */
    best_docs: SkillTexts;
    /** About how many tokens the original's body and guidance add to a prompt, at four characters to a token. */
    tokens_before: number;
    /** The same for the best version. */
    tokens_after: number;
    /** The text that the best has taken from cases. It is null while the run is going. */
    copied_text: {
      /** How many training and validation cases it has taken text from. */
      cases: number;
      /** The same for sealed cases, which are only counted and never quoted. It is null unless the run finished. */
      sealed_cases: number | null;
      /** The first 50 passages. */
      passages: {
        /** The id of the case that has this text. */
        case_id: string;
        /** Whether it is a run of the case's words, or keywords that the case's checks look for. */
        kind: "phrase" | "keywords";
        /** The copied text. */
        text: string;
      }[];
    } | null;
    /** The sentences of the original that the best has lost. It is null while the run is going. */
    removed_rules: {
      /** How many there are. */
      count: number;
      /** The first 50. */
      rules: string[];
    } | null;
    /** The method of improving the skill. */
    method: MethodName;
    /** The rules of the search. */
    preset: PresetName;
    /** What the optimizer was asked to achieve. */
    objective: string;
    /** The optimizer, or null if the run has none. */
    improver_model: string | null;
    /** How many cases are for training. */
    train_size: number;
  };

/** The texts of one version of a skill. */
export type SkillTexts = {
  /** The description in the frontmatter. */
  description: string;
  /** The body of `SKILL.md`, which is everything after the frontmatter. */
  skill: string;
  /** The agent preamble. It is empty if there is none. */
  guidance: string;
  /**
   * In an agent's run: the whole text of each other file that the run changed, by its path in the skill. A file that
   * it added is only in `best_docs`.
   */
  files?: Record<string, string>;
};

/** Where a candidate came from, and whether it was kept. A candidate is a changed version that the search considered. */
export type CandidateKeys = {
  /** The hash of its texts. */
  hash: string;
  /** The hash of the version that it was made from. */
  parent_hash: string;
  /** The mutation that made it, such as `keyword-rows`. This and the next three are null under the other methods. */
  mutation: string | null;
  /** Whether that mutation is a standard one, is aimed at failed cases, or was proposed by the optimizer. */
  mutation_kind: "fixed" | "targeted" | "reflective" | null;
  /** The part of the skill that the mutation changed. */
  surface: "routing" | "body" | "description" | null;
  /** What prompted the mutation, as a sentence. */
  weakness: string | null;
  /** Whether it was kept. */
  accepted: boolean;
  /** Why it was kept or rejected. */
  reason: string;
};

/** The gain behind an optimization's verdict. */
type SealedGain = ScoreGain & {
  /**
   * It is 3 when the figures pool three folds, each tried with the best of a search that left it out. They then measure
   * the search, not the final text itself. It is left out when they come from sealed cases alone.
   */
  folds?: number;
};
