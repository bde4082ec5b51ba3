import { counted, dollars } from "@whetstone/core/wording";

import { runsIn, type Work } from "./measure";
import { isChanged, type Scope } from "./scope";

/** `trials` are those of the first rounds, and `mostCalls` is before any limit. */
type Size = { trials: number; mostCalls: number };

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function sizeOf(work: Work): Size {
  const runs = runsIn(work);
  const trials = runs.map(
    ({ config: { targets, repeats, baseline }, cases }) =>
      cases.measured.length * targets.length * repeats * (baseline === null ? 1 : 2),
  );
  return { trials: sum(trials), mostCalls: sum(runs.map(({ plan }) => plan.mostCalls.total)) };
}

function describeFound(scope: Scope): string {
  const { repository, since } = scope;
  const { skills } = repository;
  const found = `Found ${counted(skills.length, "skill")} and ${counted(skills.flatMap(({ suites }) => suites).length, "suite")}.`;
  if (!since) return found;
  const changed = skills.filter((skill) => isChanged(scope, skill)).length;
  return `${found} ${changed === 0 ? "No skill differs" : counted(changed, "skill differs", "skills differ")} from ${since.ref} (${since.commit.slice(0, 7)}).`;
}

/** What a check has found and is about to do. */
export function describeWork(scope: Scope, { jobs, routing }: Work, { trials, mostCalls }: Size): string[] {
  const { targets, flags } = scope;
  const { dryRun, maxCalls, maxCost, server } = flags;
  if (targets.length === 0)
    return [
      describeFound(scope),
      "No model was given, so this only lints. To measure the suites, give --model.",
    ];
  if (trials === 0) return [describeFound(scope), "There is nothing to measure."];
  const against = flags.baseline === "none" ? " against no skill" : "";
  const passes = routing?.passes.length ?? 0;
  const parts = [
    jobs.length > 0 && `measure ${counted(jobs.length, "task suite")}${against}`,
    routing &&
      passes > 0 &&
      `route ${counted(routing.queries.length, "query", "queries")}${passes > 1 ? " before and after" : ""}`,
  ];
  const limits = [maxCalls && counted(maxCalls, "call"), maxCost && dollars(maxCost)]
    .filter(Boolean)
    .join(" and ");
  return [
    describeFound(scope),
    `It ${dryRun ? "would" : "will"} ${parts.filter(Boolean).join(" and ")}, on ${targets.join(", ")}${server === undefined ? "" : ", through the dashboard"}.`,
    `That starts with ${counted(trials, "trial")}, and takes at most ${counted(mostCalls, "call")}.${limits && ` The limit for all of it is ${limits}.`}`,
  ];
}
