import { z } from "zod";

import { LIMITS } from "../limits";
import { storable } from "../text";

export const METHOD_NAMES = ["edits"] as const;
export const PRESET_NAMES = ["classic"] as const;
export type MethodName = (typeof METHOD_NAMES)[number];
export type PresetName = (typeof PRESET_NAMES)[number];

function wholeNumber(name: string, min: number, max: number): z.ZodNumber {
  const error = `${name} must be a whole number from ${min} to ${max.toLocaleString("en-US")}.`;
  return z.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

const holdoutError = "The validation share must be above 0 and below 1, such as 0.5.";
const improvementError = "The minimum improvement must be from 0 to below 1, such as 0.02.";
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
    holdout: z.number(holdoutError).gt(0, holdoutError).lt(1, holdoutError),
    maxPromptChars: wholeNumber("The optimizer's prompt size", 1000, 10_000_000),
    maxCalls: wholeNumber("The call budget", 1, 2_000_000_000),
    workers: wholeNumber("Calls in flight", 1, LIMITS.workers),
    repeats: wholeNumber("Repeats", 1, LIMITS.repeats),
    timeoutMs: z.number(timeoutError).gt(0, timeoutError).max(3_600_000, timeoutError),
    seed: wholeNumber("The seed", 0, 2 ** 32 - 1),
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
};

/** The settings with every default filled in. It is frozen when the run starts. */
export type RunConfig = Required<RunSettings> & {
  /** False when `maxCalls` is only the plan's most calls. */
  budgetSetByUser: boolean;
};
