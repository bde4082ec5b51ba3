import { counted, percent } from "@whetstone/core/wording";

import { ROUNDING } from "../run/gate";
import { evalCommand } from "./command";
import { type Correction, corrected } from "./correct";
import type { Ending, Measured } from "./measured";
import type { SuitePlan } from "./plan";
import type { CaseTries, CheckedSuite, CheckProblem, ShownCase } from "./report-types";
import type { FoundSkill, FoundSuite } from "./repository";
import { floorOf, type Scope } from "./scope";

const MOST_SHOWN = 10;

export type SuiteReport = { suite: CheckedSuite; problems: CheckProblem[]; isMeasured: boolean };

export function unmeasuredSuite({ path, kind, cases }: FoundSuite, plan: SuitePlan): CheckedSuite {
  return {
    ...{ path, kind, harness: plan.harness, cases: plan.cases, left_out: cases.length - plan.cases },
    ...{ score: null, floor: null, baseline: plan.baseline === "no-skill" ? "no_skill" : plan.baseline },
    ...{ baseline_score: null, on_these_cases: null, broken: [], fixed: [], flaky: [] },
    ...{ models: [], shown_cases: [], command: null },
  };
}

function meanOf({ first, second }: CaseTries): number {
  const scores = [...first, ...second].filter((score) => score !== null);
  return scores.reduce((sum, score) => sum + score, 0) / (scores.length || 1);
}

/** The broken cases, then under a floor all that failed, or else those that fell most. */
function casesToShow({ failing }: Measured, suite: CheckedSuite, isUnder: boolean): ShownCase[] {
  const fall = ({ before, after }: ShownCase): number => (before ? meanOf(before) : 1) - meanOf(after);
  const broken = failing.filter(({ id }) => suite.broken.includes(id));
  const showsFalls = suite.on_these_cases === "worse" && broken.length === 0;
  const others = failing.filter(
    (each) => !broken.includes(each) && (isUnder || (showsFalls && fall(each) > 0)),
  );
  return [...broken, ...others.sort((a, b) => fall(b) - fall(a))].slice(0, MOST_SHOWN);
}

function figuresOf(measured: Measured, correction: Correction, complete: boolean): Partial<CheckedSuite> {
  const { score, baselineScore, comparison } = measured;
  const test = comparison && corrected(comparison, correction, complete);
  // The run had one version to try, because the target is given the same text by both.
  const same = complete && baselineScore !== null ? "no_difference_found" : null;
  return {
    ...{ score, baseline_score: baselineScore, on_these_cases: test ? test.answer : same },
    ...(test && { broken: test.broken, fixed: test.fixed, flaky: test.flaky }),
    models: measured.models.map((each) => ({
      ...{ model: each.model, score: each.score, baseline_score: each.baselineScore },
      on_these_cases: test ? test.answerOn(each.model) : same,
    })),
  };
}

function describeChange(
  scope: Scope,
  { baseline, on_these_cases, broken, fixed, cases }: CheckedSuite,
): string {
  const other = baseline === "no_skill" ? "no skill" : `its version at ${scope.since?.ref}`;
  const count = `${broken.length} of ${counted(cases, "case")} broke`;
  if (on_these_cases === "worse")
    return `It does worse on these cases than ${other}${broken.length > 0 ? `: ${count}` : ""}.`;
  return `${count}${fixed.length > 0 ? ` and ${counted(fixed.length, "was", "were")} fixed` : ""}. In all, it does no worse on these cases than ${other}.`;
}

type Evidence = { plan: SuitePlan; ending: Ending | undefined; correction: Correction };

/** A task suite's figures, and the problems that follow from them. */
export function taskSuiteReport(
  scope: Scope,
  skill: FoundSkill,
  found: FoundSuite,
  { plan, ending = {}, correction }: Evidence,
): SuiteReport {
  const { measured, shortfall = plan.obstacle } = ending;
  const floor = floorOf(scope, skill);
  const isMeasured = measured !== undefined && shortfall === undefined;
  const suite = {
    ...unmeasuredSuite(found, plan),
    floor,
    ...(measured && figuresOf(measured, correction, isMeasured)),
  };
  const problems: CheckProblem[] = [];
  const add = (fails: boolean, code: string, message: string): void =>
    void problems.push({ level: fails ? "error" : "warning", code, message, path: found.path });

  const isWorse = suite.on_these_cases === "worse";
  if (isWorse || suite.broken.length > 0)
    add(isWorse, isWorse ? "worse" : "broken-cases", describeChange(scope, suite));
  const gate = isMeasured && floor !== null ? measured.gate : null;
  const isUnder = gate?.kind === "score" && gate.score < (floor ?? 0) - ROUNDING;
  const itsFloor = `its floor of ${percent(floor ?? 0)}`;
  if (isUnder)
    add(
      true,
      "under-floor",
      [`Its score, ${percent(gate.score)}, is under ${itsFloor}.`, ...gate.notes].join(" "),
    );
  if (gate?.kind === "none") add(true, "under-floor", `It cannot pass ${itsFloor}. ${gate.reason}`);
  if (shortfall !== undefined) {
    const measures = scope.targets.length > 0 && !scope.flags.dryRun;
    // A suite of which no case can be run is a gap that a repository may live with, until its skill changes.
    const isOwed = plan.cases > 0 || scope.since !== null || floor !== null;
    add(
      measures && isOwed,
      "not-measured",
      `It ${measures ? "was not" : "cannot be"} measured${measured ? " in full" : ""}. ${shortfall}`,
    );
  }

  suite.shown_cases = measured ? casesToShow(measured, suite, isUnder) : [];
  if (plan.job && suite.shown_cases.length > 0) {
    const { flags } = plan.job;
    const own = {
      "--skill-path": flags.skillPath,
      "--eval-set": flags.evalSet,
      "--baseline": plan.baseline === "no-skill" ? "none" : undefined,
    };
    suite.command = evalCommand(scope, own, flags);
  }
  return { suite, problems, isMeasured };
}
