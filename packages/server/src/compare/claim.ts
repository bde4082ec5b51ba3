import { enoughJudged, type Finding, hashOf, type Verdict } from "@whetstone/core";

import type { PairFigures } from "./pass";
import { changedSetting, type SettingName } from "./setting";
import { isSameModel, type Side, sharedTargets } from "./sides";

/** A reason why two runs cannot be given a verdict. */
type Obstacle =
  | "unfinished"
  | "kinds"
  | "rules"
  | SettingName
  | "edited"
  | "judge"
  | "rivals"
  | "no-shared-cases"
  | "all-used"
  | "too-few"
  | "unjudged";

/** The result of comparing one run with the baseline. */
export type Claim = Omit<PairFigures, "finding"> & {
  runNumber: number;
  /** Null when the two are not comparable. */
  verdict: Verdict | null;
  /** Null when the runs are not comparable, or when the verdict is `unchanged`. */
  gain: Finding["gain"] | null;
  obstacles: Obstacle[];
  sameDocuments: boolean;
  /** The targets that both have. With none, the difference is between models as well as documents. */
  sharedTargets: string[];
};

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
  const changed: Obstacle[] = baseline.rules === run.rules ? [] : ["rules"];
  changed.push(...changedSetting(baseline.config, run.config));
  // An edit leaves a case on each side that the other lacks. Cases that were only added leave the rest as they were.
  if (onlyInBaseline.count > 0 && onlyInRun.count > 0) changed.push("edited");
  if (hasOtherJudge(baseline, run)) changed.push("judge");
  if (rivalsOf(baseline) !== rivalsOf(run)) changed.push("rivals");
  return changed;
}

function shortage({ unseen, used, finding }: PairFigures): Obstacle[] {
  const tried = unseen.cases + unseen.unjudged;
  if (tried === 0) return [used.cases + used.unjudged > 0 ? "all-used" : "no-shared-cases"];
  if (!enoughJudged(unseen.cases, tried)) return ["unjudged"];
  return finding ? [] : ["too-few"];
}

export function claimOf(baseline: Side, run: Side, figures: PairFigures): Claim {
  const { finding, ...data } = figures;
  const facts = {
    ...data,
    runNumber: run.number,
    sameDocuments: baseline.state.best.hash === run.state.best.hash,
    sharedTargets: sharedTargets(run, baseline),
  };
  const changed = changedConditions(baseline, run, figures);
  const withheld = (obstacles: Obstacle[]): Claim => ({ ...facts, verdict: null, gain: null, obstacles });

  // Give no verdict before both runs finish. Otherwise someone could watch it, and stop a run at its luckiest moment.
  if ([baseline, run].some(({ state }) => state.phase !== "done"))
    return withheld(["unfinished", ...changed]);
  if (changed.includes("kinds") || changed.includes("rules") || changed.includes("harness"))
    return withheld(changed);
  if (facts.sameDocuments && facts.sharedTargets.length > 0) {
    return { ...facts, verdict: "unchanged", gain: null, obstacles: changed };
  }
  const obstacles = [...changed, ...shortage(figures)];
  if (finding === null || obstacles.length > 0) return withheld(obstacles);
  return { ...facts, verdict: finding.verdict, gain: finding.gain, obstacles };
}
