import type { Attempt, Comparison, Paired, RunConfig, Spend } from "@whetstone/core";
import { type Losses, lostRequests } from "@whetstone/core/losses";

import type {
  CandidateKeys,
  ComparisonKeys,
  RunKeys,
  ScoreGain,
  TriggerOptimizeKeys,
  TriggerSettings,
} from "./types";

export function improverJson({ optimizer, effort }: RunConfig): TriggerOptimizeKeys["improver"] {
  return { model: optimizer, effort: optimizer === null || effort === "none" ? null : effort };
}

export function probeJson({ threshold, rivals }: RunConfig): TriggerSettings {
  return { threshold, rivals: rivals.map(({ name }) => name) };
}

export function attemptJson({ hash, parentHash, origin, kept, reason }: Attempt): CandidateKeys {
  return {
    hash,
    parent_hash: parentHash,
    mutation: origin?.mutation ?? null,
    mutation_kind: origin?.kind ?? null,
    surface: origin?.surface ?? null,
    weakness: origin?.weakness ?? null,
    accepted: kept,
    reason,
  };
}

/** Only a spending limit bounds what a request can cost, so without one the cost of lost requests is unknown. */
export function lossesJson(
  lost: Losses,
  { maxCostUsd }: RunConfig,
): Pick<RunKeys, "lost_requests" | "lost_usd"> {
  const requests = lostRequests(lost);
  return { lost_requests: requests, lost_usd: requests > 0 && maxCostUsd === null ? null : lost.usd };
}

export function spendJson({ tokens, costUsd }: Spend): Pick<RunKeys, "tokens" | "cost_usd"> {
  return { tokens, cost_usd: costUsd };
}

export function gainJson(paired: Paired | null): ScoreGain | null {
  return (
    paired && { mean: paired.gain.mean, low: paired.gain.low, high: paired.gain.high, cases: paired.cases }
  );
}

/** The scores and the counts of cases that a gain is made of. */
export function pairedJson(paired: Paired | null, onSeenCases?: Comparison): Omit<ComparisonKeys, "verdict"> {
  const { before = null, after = null, fixed = null, broken = null } = paired ?? onSeenCases ?? {};
  return {
    verdict_evidence: paired && {
      planned: paired.planned ?? paired.tried,
      tried: paired.tried,
      questions: paired.questions ?? paired.cases,
      missing: paired.missing ?? 0,
    },
    score_before: before,
    score_after: after,
    fixed,
    broken,
  };
}
