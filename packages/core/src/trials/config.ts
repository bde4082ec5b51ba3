import { z } from "zod";

import type { CaseKind } from "../cases/case";
import { LIMITS } from "../limits";
import type { ListedSkill } from "../model";
import { type OptionTable, wholeNumber } from "../option";
import { AGENT_OPTIONS, type AgentOptions, type Harness } from "./agent-options";
import type { Price } from "./money/price";
import type { AbilitiesByName } from "./target";

/** The settings that every run has, whether it measures a skill or improves one. */
export type TrialOptions = AgentOptions & {
  /** The most calls that the run may make. */
  maxCalls: number;
  maxCostUsd: number | null;
  /** The most tokens in a target's reply. */
  maxOutputTokens: number | null;
  /** The targets' temperature. Null leaves it to the provider. The judge and the optimizer never get it. */
  temperature: number | null;
  /** How many calls are in flight at once. */
  workers: number;
  timeoutMs: number;
  /** How many times each case is tried. */
  repeats: number;
  /** The share of its tries on which a query must load the skill to count as triggering it. */
  threshold: number;
  /** Decides the split and the order of the cases. */
  seed: number;
};

/** A query that a rival is for, and that the skill must not load for. */
export type RivalCase = { id: string; input: string; rival: string; use: "train" | "validation" };

/** All that is needed to run and grade trials. Models, targets and graders are named by their keys in `Ports`. */
export type TrialConfig = TrialOptions & {
  kind: CaseKind;
  harness: Harness;
  /** Why the run has its harness, as a sentence. */
  whyHarness: string;
  targets: string[];
  abilities: AbilitiesByName;
  optimizer: string | null;
  /** The model that decides on written expectations. Null when no case has any. */
  judge: string | null;
  /** The names of the user's own graders. Each takes a call for every trial. */
  graders: string[];
  skillName: string;
  /** The other skills that a trigger query can load. */
  rivals: ListedSkill[];
  /** The rivals' queries that a tuning run added to its cases. Left out when it added none. */
  rivalCases?: RivalCase[];
  /** Marks a routing pass. `rivals` is then the whole library, and the run's own skill is not on offer. */
  routes?: true;
  /** Prices by model name. A model with no entry has an unknown price. */
  prices: Record<string, Price>;
  /** False when `maxCalls` is only a default. */
  budgetSetByUser: boolean;
  /** The part of `maxCalls` that is set aside for the verdict. */
  heldCalls: number;
  /** The share of the spending limit that is set aside for the verdict, when that is not the usual fifth. */
  heldShare?: number;
};

const thresholdError = "The trigger threshold must be above 0 and at most 1, such as 0.5.";
const costError = "The spending limit must be above 0 US dollars, such as 5.";
const temperatureError = "The temperature must be from 0 to 2, such as 0.7.";
const timeoutError = "The time-out must be above 0 and at most 3,600 seconds.";

export const TRIAL_OPTIONS: OptionTable<TrialOptions> = {
  maxCalls: {
    schema: wholeNumber("The call budget", 1, 2_000_000_000),
    default: 2000,
    describeDefault: "2,000 for auto, else as many as the plan can need",
    flag: "--max-calls <n>",
    label: "Call budget",
    help: "The most calls that the run may make.",
  },
  maxCostUsd: {
    schema: z.number(costError).gt(0, costError).max(1e9, costError).nullable(),
    default: null,
    flag: "--max-cost <usd>",
    label: "Spending limit",
    help: "The most US dollars that the run may spend. A model with no built-in price needs to be given one.",
  },
  threshold: {
    schema: z.number(thresholdError).gt(0, thresholdError).max(1, thresholdError),
    default: 0.5,
    flag: "--threshold <share>",
    aliases: ["--trigger-threshold"],
    label: "Trigger threshold",
    help: "The share of its tries on which a query must load the skill.",
    idleOn: { task: "A task case never sees a description" },
  },
  repeats: {
    schema: wholeNumber("Repeats", 1, LIMITS.repeats),
    default: 1,
    triggerDefault: 3,
    flag: "--repeats <n>",
    aliases: ["--runs-per-query"],
    label: "Repeats",
    help: "How many times each case is tried.",
  },
  workers: {
    schema: wholeNumber("Calls in flight", 1, LIMITS.workers),
    default: 8,
    triggerDefault: 10,
    flag: "--workers <n>",
    aliases: ["--num-workers"],
    label: "Calls in flight",
    help: "How many calls are made at once. On a dashboard, the connection's own limit holds too.",
  },
  timeoutMs: {
    schema: z.number(timeoutError).gt(0, timeoutError).max(3_600_000, timeoutError),
    default: 120_000,
    triggerDefault: 90_000,
    flag: "--timeout <seconds>",
    unit: 1000,
    label: "Time-out in seconds",
    help: "How long one request may take. The optimizer gets 4 times as long, and at least 300 seconds.",
  },
  maxOutputTokens: {
    schema: wholeNumber("The longest reply, in tokens,", 16, 1_000_000).nullable(),
    default: null,
    describeDefault: "4,096 under a spending limit, else none",
    flag: "--max-output-tokens <n>",
    label: "Longest answer, in tokens",
    help: "The most tokens in a target's reply, its reasoning included.",
  },
  temperature: {
    schema: z.number(temperatureError).min(0, temperatureError).max(2, temperatureError).nullable(),
    default: null,
    describeDefault: "the provider's own",
    flag: "--temperature <t>",
    label: "Temperature",
    help: "How much the targets' answers vary, from 0 to 2. The judge and the optimizer never get it.",
  },
  seed: {
    schema: wholeNumber("The seed", 0, 2 ** 32 - 1),
    default: 0,
    flag: "--seed <n>",
    label: "Seed",
    help: "Decides the split and the order of the cases.",
  },
  ...AGENT_OPTIONS,
};
