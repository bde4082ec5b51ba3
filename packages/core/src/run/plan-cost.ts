import type { Case } from "../cases/case";
import { needsJudge } from "../graders/judge/expectations";
import { dollars } from "../numbers";
import type { Documents } from "../skill/documents";
import { limitsOf } from "../trials/budget";
import { anyTakesTurns, mostEpisodeUsd, takesTurns, typicalTurns } from "../trials/episode-size";
import { evaluatorFor } from "../trials/evaluators/evaluators";
import { mostCostOf, promptBytes } from "../trials/money/price";
import { leastReservation, longestReply, mostJudgeCost } from "../trials/money/reply-limit";
import { type PlannedRun, workloadOf } from "./plan";
import { modelsOf } from "./resolve";
import { typicalCost } from "./typical-cost";

export type PlannedCost = {
  /**
   * The cost if the run made every call that it may, and every reply had the greatest length. Null
   * when a price is unknown.
   */
  mostUsd: number | null;
  /** Only with an agent, whose greatest cost says little: the cost if its episodes were of a typical length. */
  typicalUsd?: number;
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

const bytesOf = ({ input, context = [] }: Case): number =>
  Buffer.byteLength(input) + sum(context.map(({ content }) => Buffer.byteLength(content)));

function meanPromptBytes(config: PlannedRun["config"], documents: Documents, cases: readonly Case[]): number {
  const empty: Case = { id: "", input: "", checks: [] };
  const sharedBytes = promptBytes(evaluatorFor(config, []).prompt(documents, empty));
  return sharedBytes + sum(cases.map(bytesOf)) / cases.length;
}

/** What a measuring run with no second round typically takes. A model with no price counts as free. */
export function typicalUse(planned: PlannedRun, documents: Documents): { calls: number; usd: number } {
  const { config, cases, plan } = planned;
  const work = workloadOf(config, cases);
  const trials = plan.mostCalls.target / work.turns;
  const turns = Math.min(work.turns, typicalTurns(config));
  return {
    calls: Math.ceil(trials * turns + (trials * work.judged.measured) / work.measured),
    usd: typicalCost(planned, work, meanPromptBytes(config, documents, cases.measured)),
  };
}

export function planCost({ config, cases, plan }: PlannedRun, documents: Documents): PlannedCost {
  const { targets, optimizer, prices, maxCostUsd: limitUsd } = config;
  const unpriced = modelsOf(config).filter((name) => !prices[name]);
  const replyTokens = longestReply(config, "target");
  const facts = { limitUsd, replyTokens, unpriced };
  if (unpriced.length > 0) return { ...facts, mostUsd: null, warnings: [] };

  const all = [cases.train, cases.validation, cases.sealed, cases.measured].flat();
  const meanBytes = meanPromptBytes(config, documents, all);
  const each = (model: string | null, bytes: number, tokens: number): number => {
    const price = model === null ? undefined : prices[model];
    return price ? mostCostOf(price, bytes, tokens) : 0;
  };
  const work = workloadOf(config, cases);
  const callUsd = (model: string): number => {
    const price = prices[model];
    if (!price || !takesTurns(config, model)) return each(model, meanBytes, replyTokens);
    return mostEpisodeUsd(price, meanBytes, work.turns, replyTokens) / work.turns;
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
  const typicalUsd = anyTakesTurns(config)
    ? typicalCost({ config, cases, plan }, work, meanBytes)
    : undefined;
  const typical = typicalUsd !== undefined && { typicalUsd: Math.min(typicalUsd, mostUsd) };
  if (limitUsd === null || mostUsd <= limitUsd) return { ...facts, ...typical, mostUsd, warnings: [] };

  const searchUsd = limitsOf(config, "epoch").usd;
  const limit = `A spending limit of ${dollars(limitUsd)}`;
  const enough = dollars((2 * Math.max(targetUsd, optimizerUsd, judgeUsd) * limitUsd) / searchUsd);
  const least = leastReservation(config);
  const warning =
    least > searchUsd
      ? `${limit} is too low for this run: one call must reserve over ${dollars(least)}, so it will make none. Raise it to ${enough} or more.`
      : `${limit} may end the run early. Without it, the ${typicalUsd === undefined ? "most" : "typical"} cost is ${dollars(typicalUsd ?? mostUsd)}.`;
  return {
    ...facts,
    ...typical,
    mostUsd: limitUsd,
    ...(least > searchUsd && { makesNoCall: true }),
    warnings: [warning],
  };
}
