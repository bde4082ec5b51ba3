import { z } from "zod";

import { type FOLDS, LIMITS } from "../limits";
import { EFFORTS, type Effort } from "../model";
import { type OptionTable, wholeNumber } from "../option";
import type { Claim } from "../stats/finding";
import { storable } from "../text";
import type { TrialConfig } from "../trials/config";
import type { StepContext } from "../trials/context";

import type { Variant } from "./variants";

export const PRESET_NAMES = ["auto", "classic"] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

/** The settings that any method of improving a skill may use. */
export type SearchOptions = {
  /** The rules of the search: `auto` spends few calls and gives a verdict, and `classic` follows the published method. */
  preset: PresetName;
  /** What the optimizer is asked to achieve. */
  objective: string;
  /** The most rounds of trying, proposing and deciding. The same as `iterations`. */
  epochs: number;
  /** The most edits that the optimizer may propose in an epoch. */
  maxEdits: number;
  /** Whether the optimizer may change the skill's scripts, and add new ones. */
  editScripts: boolean;
  /** A change is kept only if the validation score rises by more than this. */
  minImprovement: number;
  /** The share of the cases that is used for validation. */
  holdout: number;
  /** How far the score on any one target may fall. Under `classic`, two scores this close are a tie. */
  selectEpsilon: number;
  /** The most characters in a description. */
  maxDescChars: number;
  /** The most characters in the optimizer's prompt. */
  maxPromptChars: number;
  effort: Effort | "none";
};

export type SearchConfig = TrialConfig &
  SearchOptions & {
    /** What the verdict tests. */
    claim: Claim;
    /** The loss that the claim `no_worse` must rule out. */
    margin: number;
    /** Only in a measuring run that also finds what each edit is worth. */
    variants?: Variant[] | undefined;
    /** What a run that only measures compares the skill with. */
    baseline: "version" | "no-skill" | null;
    /**
     * Whether a comparison tries again the cases on which the versions differed. `if-worse` is for a first round whose
     * baseline came from a cache: only fresh trials may decide that the new version is worse.
     */
    secondRound: "none" | "always" | "if-worse";
    /** The set is too small to spare cases for validation, so the plan has set `holdout` to 0. */
    tooFewToValidate?: true;
    /** A comparison uses the cases that made one of its versions, since too few others exist. It gives no verdict. */
    onSeenCases?: true;
    /** Someone will act on the best version's score, so `auto` measures one if nothing else has. */
    needsScore: boolean;
    /** The verdict is reached through this many folds. Without it, the verdict is on the sealed cases alone. */
    folds?: typeof FOLDS;
    /** How many cases the verdict tries. When it is 0, `whyUntested` says what a verdict would need. */
    verdictCases: number;
    whyUntested: string | null;
  };

/** The settings that are known before the cases are split. The budget depends on the split. */
export type Unbudgeted<Config = SearchConfig> = Omit<
  Config,
  "maxCalls" | "verdictCases" | "whyUntested" | "heldCalls"
>;

export type SearchContext = StepContext<SearchConfig>;

const holdoutError = "The validation share must be from 0 to below 1, such as 0.5.";
const epsilonError = "The tie margin (epsilon) must be from 0 to 1, such as 0.05.";
const improvementError = "The minimum improvement must be from 0 to below 1, such as 0.02.";

export const SEARCH_OPTIONS: OptionTable<SearchOptions> = {
  objective: {
    schema: z
      .string("The objective must be text.")
      .trim()
      .overwrite(storable)
      .min(1, "The objective is empty. Write one, or leave it out for the default.")
      .max(10_000, "The objective must be at most 10,000 characters."),
    default:
      "Make the agent answer more cases like these correctly. Keep the documents short, general and true to their purpose.",
    triggerDefault: "Make the skill load for the requests that it is meant for, and for no others.",
    describeDefault: "to pass more cases like these, in the words that --dry-run shows",
    flag: "--objective <text>",
    label: "Objective",
    help: "What the optimizer is asked to achieve.",
  },
  preset: {
    schema: z.enum(PRESET_NAMES, { error: `The preset must be ${PRESET_NAMES.join(" or ")}.` }),
    default: "auto",
    describeDefault: "auto",
    flag: "--preset <name>",
    label: "Preset",
    help: "Auto spends few calls and gives a verdict. Classic follows the method as it was published.",
    choices: { auto: "Auto: few calls, and a verdict", classic: "Classic: the published rules, no verdict" },
  },
  epochs: {
    schema: wholeNumber("Epochs", 0, LIMITS.epochs),
    default: 5,
    flag: "--iterations <n>",
    aliases: ["--max-iterations", "--epochs"],
    label: "Epochs",
    help: `The most rounds of trying cases, proposing changes and deciding on them, in each search of a run. From 0 to ${LIMITS.epochs}.`,
  },
  maxEdits: {
    schema: wholeNumber("Edits in an epoch", 1, 50),
    default: 3,
    flag: "--max-edits <n>",
    label: "Most edits per epoch",
    help: "How many edits the optimizer may propose at once. They are kept or rejected together.",
  },
  editScripts: {
    schema: z.boolean("Editing scripts must be true or false."),
    default: false,
    flag: "--edit-scripts",
    label: "Let the optimizer edit scripts",
    help: "Without it, the optimizer can read the skill's scripts, but changes only its other text files.",
    idleOn: { trigger: "A trigger query never sees a script" },
  },
  minImprovement: {
    schema: z.number(improvementError).min(0, improvementError).lt(1, improvementError),
    default: 0,
    flag: "--min-improvement <score>",
    label: "Minimum improvement",
    help: "A change is kept only if the validation score rises by more than this. 0.02 is 2 points.",
  },
  selectEpsilon: {
    schema: z.number(epsilonError).min(0, epsilonError).max(1, epsilonError),
    default: 0.05,
    flag: "--select-epsilon <score>",
    label: "Margin for one model",
    help: "How far the score on any one target may fall. Under classic, two scores this close are a tie.",
  },
  maxDescChars: {
    schema: wholeNumber("The description's length limit", 1, LIMITS.descriptionChars),
    default: LIMITS.descriptionChars,
    flag: "--max-desc-chars <n>",
    label: "Description limit",
    help: "A description with more characters than this is rejected.",
    idleOn: { task: "A task case never sees a description" },
  },
  holdout: {
    schema: z.number(holdoutError).min(0, holdoutError).lt(1, holdoutError),
    default: 0.5,
    flag: "--holdout <share>",
    aliases: ["--test-frac"],
    label: "Validation share",
    help: "The share of the cases that is used to decide whether a change is kept.",
  },
  maxPromptChars: {
    schema: wholeNumber("The optimizer's prompt size", 1000, 10_000_000),
    default: 100_000,
    describeDefault: "100,000, or more for a large skill",
    flag: "--max-prompt-chars <n>",
    label: "Optimizer prompt size",
    help: "The most characters that the optimizer is sent. Lower it for a model with a small context.",
  },
  effort: {
    schema: z.enum([...EFFORTS, "none"], { error: `The effort must be ${EFFORTS.join(", ")} or none.` }),
    default: "high",
    flag: "--improver-effort <level>",
    label: "Optimizer effort",
    help: "How hard the optimizer thinks, where its model has that setting. With none, the model's default is used.",
    choices: {
      none: "The model's default",
      low: "Low",
      medium: "Medium",
      high: "High",
      xhigh: "Very high",
      max: "The most",
    },
  },
};
