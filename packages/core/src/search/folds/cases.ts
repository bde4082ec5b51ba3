import type { Case } from "../../cases/case";
import { dealFolds } from "../../cases/folds";
import type { TrialConfig } from "../../trials/config";
import type { RunCases } from "../../trials/ports";
import type { Subject } from "../../trials/slots";
import type { SearchState } from "../state";

/** The run's folds. The rivals' queries are in none, so every search has them and the verdict does not. */
export function foldsOf(cases: RunCases, { rivalCases = [] }: Pick<TrialConfig, "rivalCases">): Case[][] {
  const ofRivals = new Set(rivalCases.map(({ id }) => id));
  const own = [...cases.train, ...cases.validation].filter(({ id }) => !ofRivals.has(id));
  return dealFolds(own, cases.questions);
}

/** The cases of the search that leaves out this fold. Each keeps the use that it has in the last search. */
export function withoutFold(cases: RunCases, fold: readonly Case[]): RunCases {
  const heldOut = new Set(fold.map(({ id }) => id));
  const others = (some: readonly Case[]): Case[] => some.filter(({ id }) => !heldOut.has(id));
  return { ...cases, train: others(cases.train), validation: others(cases.validation), sealed: [] };
}

/** A version, and cases that the search which made it never saw. */
export type HeldOutTest = { subject: Subject; cases: readonly Case[] };

/** What the verdict compares with the original: each search's best on its fold, and the last one's on any sealed cases. */
export function heldOutTests(
  { config, folds, best }: Pick<SearchState, "config" | "folds" | "best">,
  cases: RunCases,
): HeldOutTest[] {
  const dealt = foldsOf(cases, config);
  const ofFolds = (folds?.bests ?? []).map((subject, fold) => ({ subject, cases: dealt[fold] ?? [] }));
  return [...ofFolds, { subject: best, cases: cases.sealed }];
}
