import { isEarlier } from "@whetstone/core/rules";

import type { Run } from "@/features/runs/types";

import type { Pair, View } from "./types";

const ORDER = ["improved", "worse", "inconclusive", "unchanged", "untested", null];

/** Pairs each run with the baseline, with the clearest verdicts first. */
export function pairsOf({ columns, baseline }: View): Pair[] {
  return columns
    .flatMap(({ run, claim }) => (claim ? [{ run, baseline, claim }] : []))
    .sort(
      ({ claim: a }, { claim: b }) =>
        ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict) || (b.gain?.mean ?? 0) - (a.gain?.mean ?? 0),
    );
}

/**
 * The run whose text did best. A lead over a run with no target in common may be due to the model, so it does not
 * count.
 */
export function winnerOf(view: View): Run | undefined {
  const pairs = pairsOf(view);
  const verdicts = pairs.map(({ claim }) => (claim.sharedTargets.length > 0 ? claim.verdict : null));
  if (verdicts.every((verdict) => verdict === "worse")) return view.baseline;
  return pairs[verdicts.indexOf("improved")]?.run;
}

/** Whether a measuring run of the two texts would say more than this page can. */
export function wantsMeasuring({ run, baseline, claim }: Pair): boolean {
  const { verdict, sameDocuments, obstacles, sharedTargets } = claim;
  // One version has two hashes across harnesses, since only an agent's covers the other files.
  const isUnedited = ({ method, best }: Run): boolean => method === null || best === 0;
  const sameVersion = run.skill.versionId === baseline.skill.versionId && [run, baseline].every(isUnedited);
  if (sameDocuments || sameVersion || obstacles.includes("unfinished")) return false;
  return verdict === null || verdict === "inconclusive" || sharedTargets.length === 0 || isEarlier(run.rules);
}
