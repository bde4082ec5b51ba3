import { pricesDate } from "@whetstone/core/wording";
import { correctionFor } from "./correct";
import type { Forecast } from "./forecast";
import type { Ending } from "./measured";
import type { SuitePlans } from "./plan";
import type { RoutingPlan } from "./plan-routing";
import type { CheckedSkill, CheckProblem, CheckReport } from "./report-types";
import type { FoundSkill, FoundSuite, Problem } from "./repository";
import { NOT_ROUTED, type RoutedSides, routingReport } from "./routing-report";
import { isChanged, type Scope } from "./scope";
import type { Session } from "./session";
import { type SuiteReport, taskSuiteReport, unmeasuredSuite } from "./suite-report";
import { weakenings } from "./weakened";

/** All that a check has planned and found. */
export type Findings = {
  plans: SuitePlans;
  endings: ReadonlyMap<FoundSuite, Ending>;
  routingPlan: RoutingPlan | null;
  routed: RoutedSides;
  session: Session;
  mostCalls: number | null;
  forecast: Forecast;
};

const isError = ({ level }: CheckProblem): boolean => level === "error";

/** An error that the merge base had too, where the change has touched nothing, is not the change's to mend. */
function withOldAsWarnings(
  { since }: Scope,
  now: readonly Problem[],
  before: readonly Problem[] = [],
): Problem[] {
  // Errors are counted and not compared, since a message may hold a path, which differs at the merge base.
  const count = (all: readonly Problem[], { code, path }: Problem): number =>
    all.filter((each) => isError(each) && each.code === code && each.path === path).length;
  return now.map((problem) =>
    isError(problem) && count(now, problem) <= count(before, problem)
      ? {
          ...problem,
          level: "warning",
          message: `${problem.message} This error is at ${since?.ref} too, so it does not fail this change.`,
        }
      : problem,
  );
}

function exitReasonOf({ flags, targets }: Scope, { error, signal }: Session): CheckReport["exit_reason"] {
  if (flags.dryRun) return "dry_run";
  if (targets.length === 0) return "no_model";
  return error !== null ? "stopped" : signal.aborted ? "interrupted" : "checked";
}

const WHY_UNTESTED: Record<CheckReport["exit_reason"], string> = {
  dry_run: "This is a dry run.",
  no_model: "No model was given.",
  stopped: "The check was stopped first.",
  interrupted: "The check was interrupted first.",
  checked: "None of its suites can measure what was to be checked.",
};

export function reportOf(scope: Scope, findings: Findings): CheckReport {
  const { plans, endings, routingPlan, routed, session, mostCalls, forecast } = findings;
  const { repository, since } = scope;
  const reason = exitReasonOf(scope, session);
  const chances = [...endings.values()].flatMap(
    ({ measured }) => measured?.comparison?.uncorrected.chances ?? [],
  );
  const routing = routingPlan ? routingReport(scope, routingPlan, routed) : NOT_ROUTED;
  const correction = correctionFor([...chances, ...routing.chances]);

  function checked(skill: FoundSkill): CheckedSkill {
    const inLibrary = routing.of(skill, correction);
    const reports = skill.suites.flatMap((found): (SuiteReport & { due: boolean })[] => {
      const plan = plans.get(found);
      if (!plan) return [];
      if (found.kind === "trigger") {
        const suite = { ...unmeasuredSuite(found, plan), ...inLibrary.figuresOf(found) };
        return [{ suite, problems: [], isMeasured: false, due: false }];
      }
      return [
        {
          ...taskSuiteReport(scope, skill, found, { plan, ending: endings.get(found), correction }),
          due: plan.due,
        },
      ];
    });
    const changed = isChanged(scope, skill);
    const before = changed ? [] : since?.changes.get(skill.path)?.before?.problems;
    const problems = [
      ...withOldAsWarnings(scope, skill.problems, before),
      ...reports.flatMap((each) => each.problems),
      ...inLibrary.problems,
    ];
    const isDone = reports.every(({ due, isMeasured, suite }) => isMeasured || !due || suite.cases === 0);
    const isTested =
      isDone && (inLibrary.due ? inLibrary.isMeasured : reports.some(({ isMeasured }) => isMeasured));
    const status = problems.some(isError)
      ? "failed"
      : !changed
        ? "unchanged"
        : isTested
          ? "passed"
          : "untested";
    const why =
      skill.suites.length === 0 && !inLibrary.due
        ? "It has no suite."
        : reason === "checked" && inLibrary.due
          ? "Its queries were not routed."
          : WHY_UNTESTED[reason];
    const [tokens = null] = skill.suites.flatMap((found) => endings.get(found)?.measured?.tokens ?? []);
    return {
      ...{ name: skill.name, path: skill.path, status, why_untested: status === "untested" ? why : null },
      ...{ problems, suites: reports.map(({ suite }) => suite), tokens, routing: inLibrary.routing },
    };
  }

  const skills = repository.skills.map(checked);
  const problems = [
    ...withOldAsWarnings(scope, repository.problems, since?.base.problems),
    ...routing.problems,
  ];
  const hasEnded = reason !== "stopped" && reason !== "interrupted";
  return {
    passed: hasEnded && !problems.some(isError) && skills.every(({ status }) => status !== "failed"),
    exit_reason: reason,
    error: session.error,
    since: since && { ref: since.ref, commit: since.commit },
    weakened: weakenings(scope),
    skills,
    problems,
    routing: routing.routing,
    routing_before: routing.routing_before,
    models: scope.targets,
    calls: session.calls,
    most_calls: mostCalls,
    typical_cost_usd: forecast.typicalUsd,
    most_cost_usd: forecast.mostUsd,
    typical_seconds: forecast.time && Math.ceil(forecast.time.typicalMs / 1000),
    prices_date: pricesDate(forecast.prices),
    cached_trials: session.cachedTrials,
    cost_usd: session.costUsd,
  };
}
