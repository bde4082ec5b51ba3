import { needsJudge } from "../graders/judge/expectations";
import { dollars } from "../numbers";
import type { Documents } from "../skill/documents";
import { limitsOf } from "../trials/budget";
import { mostEpisodeUsd, ownTokensOf, takesTurns } from "../trials/episode-size";
import type { Prices } from "../trials/money/describe-prices";
import { BYTES_A_TOKEN, mostCostOf } from "../trials/money/price";
import { leastReservation, longestReply, mostJudgeCost } from "../trials/money/reply-limit";
import { type PlannedRun, workloadOf } from "./plan";
import { modelsOf } from "./resolve";
import { bytesOf, sharedBytesOf } from "./typical/sizes";
import { type PlannedTime, type Timing, typicalOf } from "./typical/typical";

/** What a run is expected to take. A plan that release 0.1.0 stored lacks the optional keys. */
export type PlannedCost = {
  /**
   * The cost if the run made every call that it may, and every reply had the greatest length. Null
   * when a price is unknown.
   */
  mostUsd: number | null;
  /** What such a run usually costs, if no spending limit ends it early. It is left out when a price is unknown. */
  typicalUsd?: number;
  typicalCalls?: number;
  /** The length of a target's reply that `typicalUsd` assumes. */
  typicalReplyTokens?: number;
  time?: PlannedTime | null;
  /** What `time` was worked out from. */
  timing?: Timing;
  prices?: Prices;
  limitUsd: number | null;
  /** The length of a target's reply that `mostUsd` assumes. */
  replyTokens: number;
  /** The models that have no price. */
  unpriced: string[];
  /** The spending limit does not cover even one call. */
  makesNoCall?: true;
  warnings: string[];
};

/** What one failing case takes in the optimizer's prompt, besides its input. */
const FAILURE_BYTES = 800;
const INSTRUCTION_BYTES = 2500;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Real runs are seldom above this multiple of the typical cost, so a limit that covers it needs no warning. */
const USUAL_SPREAD = 2;

export function planCost(planned: PlannedRun, documents: Documents, timing: Timing = {}): PlannedCost {
  const { config, cases, plan } = planned;
  const { targets, optimizer, prices, maxCostUsd: limitUsd } = config;
  const unpriced = modelsOf(config).filter((name) => !prices[name]);
  const replyTokens = longestReply(config, "target");
  const typical = typicalOf(planned, documents, timing);
  const facts = {
    ...{ limitUsd, replyTokens, unpriced, prices, timing },
    ...{ typicalCalls: typical.calls, typicalReplyTokens: typical.replyTokens, time: typical.time },
  };
  if (unpriced.length > 0) return { ...facts, mostUsd: null, warnings: [] };

  const all = [cases.train, cases.validation, cases.sealed, cases.measured].flat();
  const meanBytes = sharedBytesOf(config, documents) + sum(all.map(bytesOf)) / all.length;
  const each = (model: string | null, bytes: number, tokens: number): number => {
    const price = model === null ? undefined : prices[model];
    return price ? mostCostOf(price, bytes, tokens) : 0;
  };
  const work = workloadOf(config, cases);
  const callUsd = (model: string): number => {
    const price = prices[model];
    if (!price || !takesTurns(config, model)) return each(model, meanBytes, replyTokens);
    const firstBytes = meanBytes + BYTES_A_TOKEN * ownTokensOf(config, model);
    return mostEpisodeUsd(price, firstBytes, work.turns, replyTokens) / work.turns;
  };
  const targetUsd = sum(targets.map(callUsd)) / targets.length;
  const failureBytes = sum(cases.train.map(bytesOf)) + cases.train.length * FAILURE_BYTES;
  const ownBytes =
    INSTRUCTION_BYTES +
    Buffer.byteLength([documents.description, documents.skill, documents.guidance].join(""));
  // The skill's files and an agent's transcripts can fill the whole prompt, and so can the long answers and notes of `auto`.
  const mayFill = config.harness === "agent" || (config.preset === "auto" && config.kind === "task");
  const wantedBytes = mayFill ? config.maxPromptChars : ownBytes + failureBytes;
  const optimizerBytes = Math.max(ownBytes, Math.min(config.maxPromptChars, wantedBytes));
  const optimizerUsd = each(optimizer, optimizerBytes, longestReply(config, "optimizer"));

  const total = Math.min(plan.mostCalls.total, config.maxCalls);
  const judged = all.filter(needsJudge);
  const judgeUsd = sum(judged.map((testCase) => mostJudgeCost(config, testCase))) / (judged.length || 1);
  const { target: mostAnswers, judge: mostJudged } = plan.mostCalls;
  const trialsUsd = (calls: number, judgeCalls: number): number =>
    judgeCalls * judgeUsd + Math.min(mostAnswers, calls - judgeCalls) * targetUsd;
  // At most two calls in three go to the judge. If some cases need no judge, spending the calls on answers may cost more.
  const costWith = (asked: number): number => {
    const calls = total - asked;
    const most = Math.min(mostJudged, Math.floor((2 * calls) / 3));
    const needed = judged.length === all.length ? Math.floor(calls / 2) : 0;
    const fewest = Math.min(most, Math.max(needed, calls - mostAnswers));
    return asked * optimizerUsd + Math.max(trialsUsd(calls, most), trialsUsd(calls, fewest));
  };
  const mostAsked = Math.min(plan.mostCalls.optimizer, total);
  const mostUsd = Math.max(costWith(mostAsked), costWith(Math.max(0, total - mostAnswers - mostJudged)));
  const typicalUsd = Math.min(typical.usd, mostUsd);
  if (limitUsd === null || mostUsd <= limitUsd) return { ...facts, typicalUsd, mostUsd, warnings: [] };

  const limited = { ...facts, typicalUsd, mostUsd: limitUsd };
  const searchUsd = limitsOf(config, "epoch").usd;
  const limit = `A spending limit of ${dollars(limitUsd)}`;
  const least = leastReservation(config);
  if (least > searchUsd) {
    const enough = dollars((2 * Math.max(targetUsd, optimizerUsd, judgeUsd) * limitUsd) / searchUsd);
    const warning = `${limit} is too low for this run: one call must reserve over ${dollars(least)}, so it will make none. Raise it to ${enough} or more.`;
    return { ...limited, makesNoCall: true, warnings: [warning] };
  }
  if (USUAL_SPREAD * typicalUsd + least <= searchUsd) return { ...limited, warnings: [] };
  const warning = `${limit} may end the run early. Without it, the typical cost is ${dollars(typicalUsd)}, and a call starts only if the limit covers ${dollars(least)} or more besides.`;
  return { ...limited, warnings: [warning] };
}
