import type { Attempt, Effort, Paired, RunConfig, Spend } from "@whetstone/core";
import { type Losses, lostRequests } from "@whetstone/core/losses";

export type Json = Record<string, unknown>;

export function improverJson({ optimizer, effort }: RunConfig): {
  model: string | null;
  effort: Effort | null;
} {
  return { model: optimizer, effort: optimizer === null || effort === "none" ? null : effort };
}

export function probeJson({ threshold, rivals }: RunConfig): Json {
  return { threshold, rivals: rivals.map(({ name }) => name) };
}

/** Where a candidate came from, and what the gate made of it. */
export function attemptJson({ hash, parentHash, origin, kept, reason }: Attempt): Json {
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
export function lossesJson(lost: Losses, { maxCostUsd }: RunConfig): Json {
  const requests = lostRequests(lost);
  return { lost_requests: requests, lost_usd: requests > 0 && maxCostUsd === null ? null : lost.usd };
}

export function spendJson({ tokens, costUsd }: Spend): Json {
  return { tokens, cost_usd: costUsd };
}

/** Under `name`, the gain with its interval. Then what it is made of. */
export function pairedJson(name: string, paired: Paired | null): Json {
  const { before = null, after = null, fixed = null, broken = null } = paired ?? {};
  return {
    [name]: paired && {
      mean: paired.gain.mean,
      low: paired.gain.low,
      high: paired.gain.high,
      cases: paired.cases,
    },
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
