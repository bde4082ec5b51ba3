import { counted, dollars, percent } from "../numbers";
import { pricesDate } from "../trials/money/describe-prices";
import { describeLostCost, describeOverrun, lostRequests } from "../trials/money/losses";
import { isFree } from "../trials/target";
import type { RunFacts } from "./result";

/** One of the counts at the top of a run's page and of its report. */
export type Figure = {
  name:
    | "Skill tokens"
    | "Fixed"
    | "Broken"
    | "Passed"
    | "Failed"
    | "Unjudged"
    | "Calls"
    | "Cost"
    | "Lost requests";
  value: string;
  note: string;
};

const digits = (count: number): string => count.toLocaleString("en-US");
const share = (name: Figure["name"], count: number, of: string): Figure => ({
  name,
  value: digits(count),
  note: `of ${of}`,
});

function caseFigures({ measurement, comparison }: RunFacts, caseName: string): Figure[] {
  if (comparison) {
    const of = counted(comparison.cases, caseName);
    return [share("Fixed", comparison.fixed, of), share("Broken", comparison.broken, of)];
  }
  const score = measurement?.score;
  if (!score || score.mean === null) return [];
  const { passed, failed } = score.queries ?? { passed: score.passed, failed: score.judged - score.passed };
  const of = score.queries
    ? counted(passed + failed, "judged query", "judged queries")
    : counted(score.judged, "judged trial");
  return [share("Passed", passed, of), share("Failed", failed, of)];
}

function spendingFigures({ config, usage: { calls, tokens, costUsd, lost } }: RunFacts): Figure[] {
  const { maxCalls, maxCostUsd } = config;
  const date = pricesDate(config.prices);
  const notes = [
    maxCostUsd !== null && (describeOverrun(costUsd, maxCostUsd) || `of ${dollars(maxCostUsd)} at most`),
    date !== null && costUsd !== null && `at the built-in prices of ${date}`,
    config.graders.length > 0 && "besides anything that your graders spend",
    tokens
      ? tokens.input > 0 && `${digits(tokens.input)} tokens in, ${digits(tokens.output)} out`
      : "tokens not reported",
  ];
  const figures: Figure[] = [
    {
      name: "Calls",
      value: digits(calls.target + calls.optimizer + calls.judge),
      note: isFree(config) ? "all free" : `of ${digits(maxCalls)} at most`,
    },
    { name: "Cost", value: dollars(costUsd), note: notes.filter(Boolean).join(" · ") },
  ];
  if (lostRequests(lost) === 0) return figures;
  const note = `sent with no answer, and ${describeLostCost(lost)}`;
  return [...figures, { name: "Lost requests", value: digits(lostRequests(lost)), note }];
}

function tokenFigures({ findings }: RunFacts): Figure[] {
  if (!findings) return [];
  const { before, after } = findings.tokens;
  const saved = after < before ? `${percent(1 - after / before)} fewer than ${digits(before)}` : "as before";
  return [{ name: "Skill tokens", value: digits(after), note: saved }];
}

export function figuresOf(run: RunFacts, caseName: string): Figure[] {
  const { judged, unjudged } = run.measurement && !run.comparison ? run.measurement.score : run.usage.trials;
  const trials = judged + unjudged;
  return [
    ...tokenFigures(run),
    ...caseFigures(run, caseName),
    ...(trials > 0 ? [share("Unjudged", unjudged, counted(trials, "trial"))] : []),
    ...spendingFigures(run),
  ];
}
