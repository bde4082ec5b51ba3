import type { Attempt, Effort, RunConfig } from "@whetstone/core";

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
