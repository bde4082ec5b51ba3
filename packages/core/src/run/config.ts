import { InputError } from "../errors";
import { type MethodName, type MethodOptions, methodOf } from "../methods/table";
import type { ListedSkill } from "../model";
import type { SearchConfig, SearchOptions } from "../search/config";
import type { Findings } from "../search/findings";
import { inFolds } from "../search/folds/folds";
import { measuring } from "../search/measuring";
import type { Procedure, SearchAdvance } from "../search/procedure";
import type { WantedQuery } from "../search/rival-cases";
import type { SearchState } from "../search/state";
import { measuringVariants } from "../search/variants";
import type { TrialConfig, TrialOptions } from "../trials/config";

type RunOptions = TrialOptions &
  SearchOptions &
  MethodOptions & {
    /** Whether a run that only measures also measures the sealed cases. */
    openSealed: boolean;
  };

/** The settings that have a default. */
export type Tuning = Partial<RunOptions>;
export type OptionName = keyof RunOptions;

/** The settings that a person gives, before defaults are filled in. */
export type RunSettings = Tuning &
  Pick<TrialConfig, "targets" | "optimizer"> &
  Partial<
    Pick<
      SearchConfig,
      | "abilities"
      | "judge"
      | "graders"
      | "skillName"
      | "rivals"
      | "prices"
      | "baseline"
      | "needsScore"
      | "variants"
    >
  > & {
    /** Null for a run that only measures. */
    method: MethodName | null;
    /** How many files the skill has for an agent, beside SKILL.md. It decides the default harness. */
    agentFiles?: number;
    /** Makes a comparison with a baseline test for a loss under this margin, and not for a gain. */
    noWorseWithin?: number | undefined;
    /** The baseline's trials may come from a cache. */
    cachesBaseline?: boolean;
    /** The queries that the rivals, and the skill itself, are for. Only a run that tunes a description uses them. */
    rivalQueries?: readonly WantedQuery[];
    /** Makes a measuring run a routing pass over these skills. Its cases must come from `routingCases`. */
    library?: readonly ListedSkill[];
  };

/** The settings with every default filled in. A run keeps them from its start. */
export type RunConfig = SearchConfig & RunOptions & Pick<RunSettings, "method">;

export type RunState = SearchState<RunConfig>;
export type Advance = SearchAdvance<RunConfig>;

/** What decides which options a run has, and their defaults. */
export type RunShape = Pick<RunConfig, "kind" | "method" | "preset">;

export function procedureFor({
  method,
  preset,
  folds,
  variants,
}: Pick<RunConfig, "method" | "preset" | "folds" | "variants">): Procedure {
  if (variants) return measuringVariants;
  const procedure = method === null ? measuring : methodOf(method).procedures[preset];
  if (procedure) return folds ? inFolds(procedure) : procedure;
  throw new InputError(
    `The ${method} method has no ${preset} preset. That preset follows a published method's rules and gives no verdict, and ${method} has no such rules. Leave the preset out.`,
  );
}

/** What the run's method has learnt about the skill. Null for a method that reports only its verdict. */
export const findingsOf = (state: RunState): Findings | null =>
  (state.config.method && methodOf(state.config.method).findings?.(state)) ?? null;
