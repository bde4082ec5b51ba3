import type { CaseKind } from "../cases/case";
import type { OptionTable } from "../option";
import type { PresetName, SearchConfig, SearchOptions, Unbudgeted } from "../search/config";
import type { Findings } from "../search/findings";
import type { Procedure } from "../search/procedure";
import type { SearchState } from "../search/state";
import type { Documents } from "../skill/documents";
import type { Claim } from "../stats/finding";
import type { TrialOptions } from "../trials/config";

/** A way to improve a skill. `Own` is the type of the options that only this method has. */
export type Method<Own = unknown> = {
  /** Its name in the dashboard, and a sentence on what it does. */
  title: string;
  summary: string;
  /** The kinds of dataset that it works on. */
  kinds: readonly CaseKind[];
  /** What its verdict tests. */
  claim: Claim;
  /** Whether the method needs an optimizer. `job` tells people what the optimizer does in it. */
  optimizer: { required: boolean; job: string };

  options: OptionTable<Own>;
  /** The method's own defaults for the shared options. A preset's defaults take priority over these. */
  defaults?: Partial<TrialOptions & SearchOptions>;
  /** Its defaults under one preset. These take priority over the preset's own. */
  defaultsUnder?: Partial<Record<PresetName, Partial<SearchOptions>>>;
  /** The shared options that cannot affect it under this preset, each with the reason. */
  ignores(preset: PresetName): Partial<Record<keyof SearchOptions, string | false>>;
  /** Throws an `InputError` for settings that it cannot work with. */
  checkSettings?(config: Unbudgeted & Own): void;
  /** Throws an `InputError` for a skill that it could not change. */
  checkSkill?(config: SearchConfig & Own, documents: Documents): void;

  /** When the validation share is 0, the method can choose its changes on the training cases. */
  worksWithoutValidation?: true;
  /** The validation share is taken from each class of cases separately. */
  splitsEachClass?: true;
  /** Its `exit_reason` names the epoch that would have come next, as the tools that it follows do. */
  namesNextEpoch?: true;

  /** What one epoch may try, for the plan. It completes "At most 5 epochs of …". */
  describeEpoch(config: SearchConfig & Own): string;
  /** What the run has learnt about the skill so far, from the state that the method keeps in `own`. */
  findings?(state: SearchState): Findings;
  /** How it takes its steps under each preset. Only a method that follows a published one has `classic`. */
  procedures: { auto: Procedure } & Partial<Record<PresetName, Procedure>>;
};

export const NO_TIES = "Under classic, only rewrite breaks ties";
