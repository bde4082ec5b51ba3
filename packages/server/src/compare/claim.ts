import {
  enoughJudged,
  FEWEST_VERDICT_CASES,
  gainOf,
  hashOf,
  type Interval,
  type Verdict,
  verdictOf,
} from "@whetstone/core";

import type { Bucket, PairFigures } from "./aggregate";
import { isSameModel, type Side, sharedTargets } from "./sides";

/** The cases that both runs tried. The means are of those that were judged for both, and null with none. */
type Tally = Record<"cases" | "unjudged" | "better" | "worse" | "modelWritten", number> &
  Record<"before" | "after", number | null>;

/** Why no difference is claimed. */
type Obstacle =
  | "unfinished"
  | "kinds"
  | "edited"
  | "judge"
  | "rivals"
  | "no-shared-cases"
  | "all-used"
  | "too-few"
  | "unjudged";

/** One run against the baseline. */
export type Claim = Omit<PairFigures, "buckets"> & {
  runNumber: number;
  /** Null when the two are not comparable. */
  verdict: Verdict | null;
  /** Null then too, and when the verdict is `unchanged`. */
  gain: (Interval & { mean: number }) | null;
  obstacles: Obstacle[];
  sameDocuments: boolean;
  /** The targets that both have. With none, the difference is between models as well as documents. */
  sharedTargets: string[];
  /** What neither run, nor any run behind them, trained or selected on. Only these cases bear a claim. */
  unseen: Tally;
  used: Tally;
};

function tallyOf(buckets: readonly Bucket[]): Tally {
  const sum = (
    name: "cases" | "drafted" | "was" | "now",
    counts: (change: number | null) => boolean,
  ): number => buckets.reduce((total, bucket) => total + (counts(bucket.change) ? bucket[name] : 0), 0);
  const judged = (change: number | null): boolean => change !== null;
  const cases = sum("cases", judged);
  return {
    cases,
    unjudged: sum("cases", (change) => change === null),
    better: sum("cases", (change) => (change ?? 0) > 0),
    worse: sum("cases", (change) => (change ?? 0) < 0),
    modelWritten: sum("drafted", judged),
    before: cases > 0 ? sum("was", judged) / cases : null,
    after: cases > 0 ? sum("now", judged) / cases : null,
  };
}

function hasOtherJudge(baseline: Side, run: Side): boolean {
  const [one, other] = [baseline.config.judge, run.config.judge];
  return !!one && !!other && !isSameModel({ run: baseline, name: one }, { run, name: other });
}

function rivalsOf({ config }: Side): string {
  return hashOf(...config.rivals.map(({ name, description }) => hashOf(name, description)).sort());
}

function changedConditions(
  baseline: Side,
  run: Side,
  { onlyInBaseline, onlyInRun }: PairFigures,
): Obstacle[] {
  if (baseline.config.kind !== run.config.kind) return ["kinds"];
  const changed: Obstacle[] = [];
  // An edit leaves a case on each side that the other lacks. Cases that were only added leave the rest as they were.
  if (onlyInBaseline.count > 0 && onlyInRun.count > 0) changed.push("edited");
  if (hasOtherJudge(baseline, run)) changed.push("judge");
  if (rivalsOf(baseline) !== rivalsOf(run)) changed.push("rivals");
  return changed;
}

function shortage(unseen: Tally, used: Tally): Obstacle[] {
  const tried = unseen.cases + unseen.unjudged;
  if (tried === 0) return [used.cases + used.unjudged > 0 ? "all-used" : "no-shared-cases"];
  if (!enoughJudged(unseen.cases, tried)) return ["unjudged"];
  return unseen.cases < FEWEST_VERDICT_CASES ? ["too-few"] : [];
}

export function claimOf(baseline: Side, run: Side, figures: PairFigures): Claim {
  const { buckets, ...data } = figures;
  const fair = buckets.filter(({ used }) => !used);
  const facts = {
    ...data,
    runNumber: run.number,
    sameDocuments: baseline.state.best.hash === run.state.best.hash,
    sharedTargets: sharedTargets(run, baseline),
    unseen: tallyOf(fair),
    used: tallyOf(buckets.filter(({ used }) => used)),
  };
  const changed = changedConditions(baseline, run, figures);
  const withheld = (obstacles: Obstacle[]): Claim => ({ ...facts, verdict: null, gain: null, obstacles });

  // Someone who watched a claim move could stop the run at its luckiest.
  if ([baseline, run].some(({ state }) => state.phase !== "done"))
    return withheld(["unfinished", ...changed]);
  if (changed.includes("kinds")) return withheld(changed);
  if (facts.sameDocuments && facts.sharedTargets.length > 0) {
    return { ...facts, verdict: "unchanged", gain: null, obstacles: changed };
  }
  const obstacles = [...changed, ...shortage(facts.unseen, facts.used)];
  const differences: number[] = [];
  for (const { change, cases } of fair) {
    for (let count = 0; change !== null && count < cases; count++) differences.push(change);
  }
  const gain = gainOf(differences);
  if (gain === null || obstacles.length > 0) return withheld(obstacles);
  return { ...facts, verdict: verdictOf(gain), gain, obstacles };
}
