import { z } from "zod";

import type { CaseKind } from "../cases/case";
import { LIMITS } from "../limits";
import { EFFORTS, type ListedSkill } from "../model";
import type { Price } from "../money/price";
import { storable } from "../text";

export const METHOD_NAMES = ["edits", "rewrite", "mutations"] as const;
export const PRESET_NAMES = ["auto", "classic"] as const;
export const SURFACE_CHOICES = ["routing", "body", "both"] as const;
export type MethodName = (typeof METHOD_NAMES)[number];
export type PresetName = (typeof PRESET_NAMES)[number];

function wholeNumber(name: string, min: number, max: number): z.ZodNumber {
  const error = `${name} must be a whole number from ${min} to ${max.toLocaleString("en-US")}.`;
  return z.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

const holdoutError = "The validation share must be from 0 to below 1, such as 0.5.";
const thresholdError = "The trigger threshold must be above 0 and at most 1, such as 0.5.";
const epsilonError = "The tie margin (epsilon) must be from 0 to 1, such as 0.05.";
const improvementError = "The minimum improvement must be from 0 to below 1, such as 0.02.";
const costError = "The spending limit must be above 0 US dollars, such as 5.";
const timeoutError = "The time-out must be above 0 and at most 3,600 seconds.";

/** The settings that have a default. */
export const tuningSchema = z
  .object({
    preset: z.enum(PRESET_NAMES, { error: `The preset must be ${PRESET_NAMES.join(" or ")}.` }),
    objective: z
      .string()
      .trim()
      .overwrite(storable)
      .min(1, "The objective is empty. Write one, or leave it out for the default.")
      .max(10_000, "The objective must be at most 10,000 characters."),
    epochs: wholeNumber("Epochs", 0, LIMITS.epochs),
    maxEdits: wholeNumber("Edits in an epoch", 1, 50),
    minImprovement: z.number(improvementError).min(0, improvementError).lt(1, improvementError),
    holdout: z.number(holdoutError).min(0, holdoutError).lt(1, holdoutError),
    maxPromptChars: wholeNumber("The optimizer's prompt size", 1000, 10_000_000),
    maxCalls: wholeNumber("The call budget", 1, 2_000_000_000),
    maxCostUsd: z.number(costError).gt(0, costError).max(1e9, costError).nullable(),
    /** For a target's reply. Null leaves it to the provider, unless a spending limit needs one. */
    maxOutputTokens: wholeNumber("The longest reply, in tokens,", 16, 1_000_000).nullable(),
    workers: wholeNumber("Calls in flight", 1, LIMITS.workers),
    repeats: wholeNumber("Repeats", 1, LIMITS.repeats),
    timeoutMs: z.number(timeoutError).gt(0, timeoutError).max(3_600_000, timeoutError),
    seed: wholeNumber("The seed", 0, 2 ** 32 - 1),
    /** The share of its tries on which a query must load the skill to count as triggering it. */
    threshold: z.number(thresholdError).gt(0, thresholdError).max(1, thresholdError),
    /** Two means this close are a tie, which the weakest model decides. */
    selectEpsilon: z.number(epsilonError).min(0, epsilonError).max(1, epsilonError),
    maxDescChars: wholeNumber("The description's length limit", 1, LIMITS.descriptionChars),
    /** The optimizer's. */
    effort: z.enum([...EFFORTS, "none"], { error: `The effort must be ${EFFORTS.join(", ")} or none.` }),
    /** Mutations tried in an epoch. */
    candidates: wholeNumber("Candidates in an epoch", 1, LIMITS.candidates),
    /** What mutations may change on a task set. */
    surface: z.enum(SURFACE_CHOICES, { error: "The surface must be routing, body or both." }),
    /** Whether a measuring run also measures the sealed cases. */
    openSealed: z.boolean(),
  })
  .partial();

export type Tuning = z.infer<typeof tuningSchema>;

/** What a person asks for. A model's name is any text that `Ports.models` has an entry for. */
export type RunSettings = Tuning & {
  /** Null only measures. */
  method: MethodName | null;
  targets: string[];
  optimizer: string | null;
  /** It decides on written expectations. A run whose cases have none drops it. */
  judge?: string | null;
  skillName?: string;
  /** The other skills that a probe lists. */
  rivals?: ListedSkill[];
  /** By a model's name. One that is absent has an unknown price. */
  prices?: Record<string, Price>;
  /** What a measuring run compares the skill with. */
  baseline?: "version" | "no-skill" | null;
  /** Someone acts on the best's score, so `auto` measures one if nothing else has. */
  needsScore?: boolean;
};

/** The settings with every default filled in. It is frozen when the run starts. */
export type RunConfig = Required<RunSettings> & {
  kind: CaseKind;
  /** False when `maxCalls` is only a default. */
  budgetSetByUser: boolean;
  /** How many sealed cases the verdict tries. With 0, `whyUntested` says what one would take. */
  verdictCases: number;
  whyUntested: string | null;
  /** The part of `maxCalls` that only the last step may use. */
  heldCalls: number;
};

/** The settings before the split, which the budget depends on. */
export type Resolved = Omit<RunConfig, "maxCalls" | "verdictCases" | "whyUntested" | "heldCalls">;
