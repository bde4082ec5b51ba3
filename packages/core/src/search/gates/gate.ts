import type { Case } from "../../cases/case";
import type { Documents } from "../../skill/documents";
import type { Comparison } from "../../stats/score";
import type { Scored } from "../../stats/scores";

// Sums of the same scores in another order can differ in their last bits. Differences this small are ignored.
export const ROUNDING = 1e-9;

type Contender = { documents: Documents; scored: readonly Scored[] };

/** A candidate and the best version so far, tried on the same cases. */
export type Contest = {
  cases: readonly Case[];
  best: Contender;
  candidate: Contender;
  comparison: Comparison;
  /** The highest mean that the gate has seen in this run. */
  peak: number;
};

export type GateDecision = {
  kept: boolean;
  reason: string;
  /** It was dropped on evidence too thin to say that it harms. */
  notShown?: true;
};

export type Gate = (contest: Contest) => GateDecision;
