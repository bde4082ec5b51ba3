import { counted, percent } from "../../numbers";
import type { Comparison } from "../../stats/score";
import { compare, type Scored } from "../../stats/scores";
import { type Contest, type Gate, ROUNDING } from "./gate";

const METRICS = [
  { name: "the task score", shouldTrigger: undefined },
  { name: "recall", shouldTrigger: true },
  { name: "rejection of should-not queries", shouldTrigger: false },
];

type Metric = Comparison & { name: string };

function metricsOf({ cases, best, candidate }: Contest): Metric[] {
  return METRICS.flatMap(({ name, shouldTrigger }) => {
    const ids = new Set(cases.filter((each) => each.shouldTrigger === shouldTrigger).map(({ id }) => id));
    const only = (scored: readonly Scored[]): Scored[] => scored.filter(({ caseId }) => ids.has(caseId));
    const comparison = compare(only(best.scored), only(candidate.scored));
    return comparison ? [{ ...comparison, name }] : [];
  });
}

function describe({ name, before, after, cases }: Metric): string {
  const moved = `${after > before ? "rose" : "fell"} from ${percent(before)} to ${percent(after)}`;
  const change = Math.abs(after - before) > ROUNDING ? moved : `stayed at ${percent(before)}`;
  return `${name} ${change} on ${counted(cases, "case")}`;
}

/** Keeps a candidate when some metric rises by more than `minImprovement`, and none falls. */
export function noMetricFallsGate(minImprovement: number): Gate {
  return (contest) => {
    const metrics = metricsOf(contest);
    const rose = metrics.some(({ before, after }) => after - before > minImprovement + ROUNDING);
    const fell = metrics.some(({ before, after }) => before - after > ROUNDING);
    const needed = minImprovement > 0 ? ` by more than ${(minImprovement * 100).toFixed(1)} points` : "";
    const rule = fell ? (rose ? " No metric may fall." : "") : rose ? "" : ` Some metric must rise${needed}.`;
    return { kept: rose && !fell, reason: `On validation, ${metrics.map(describe).join(", and ")}.${rule}` };
  };
}
