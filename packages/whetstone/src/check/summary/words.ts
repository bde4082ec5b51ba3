// What the terminal, the Markdown and the JUnit report all say of a check. Each makes this text safe in its own way.

import { ANSWER_WORDS, atBuiltInPrices, counted, dollars, percent } from "@whetstone/core/wording";
import { marksOf } from "@whetstone/formats";

import type { CheckedSkill, CheckedSuite, CheckProblem, CheckReport, ShownCase } from "../report-types";

const STATUSES = ["failed", "passed", "untested", "unchanged"] as const;

export const WEAKENED = "This change checks less than before";

export const isError = ({ level }: CheckProblem): boolean => level === "error";

export const placeOf = ({ path, line }: CheckProblem): string =>
  line ? `${path}:${line}` : path === "." ? "The repository" : path;

/** How many skills have each status, for those that some have. */
export const tallyOf = ({ skills }: CheckReport): { status: CheckedSkill["status"]; count: number }[] =>
  STATUSES.map((status) => ({
    status,
    count: skills.filter((each) => each.status === status).length,
  })).filter(({ count }) => count > 0);

export function headlineOf({ passed, exit_reason: reason, skills, since }: CheckReport): string {
  if (reason === "stopped") return "The check was stopped before its end.";
  if (reason === "interrupted") return "The check was interrupted before its end.";
  if (!passed) return "The check failed.";
  if (reason === "no_model") return "The lint passed. Nothing was measured, since no model was given.";
  if (reason === "dry_run") return "The lint passed. Nothing was measured, since this is a dry run.";
  if (since && skills.every(({ status }) => status === "unchanged"))
    return "The check passed. No skill has changed.";
  return skills.some(({ status }) => status === "passed")
    ? "The check passed."
    : "The lint passed. No skill could be measured.";
}

export function describeCalls({
  calls,
  cached_trials: cached,
  cost_usd: usd,
  prices_date: date,
}: CheckReport): string {
  const reused = cached > 0 ? `, and ${counted(cached, "trial")} from the cache` : "";
  return `${counted(calls, "call")}${reused}${calls > 0 ? `. Cost: ${dollars(usd)}${usd === null ? "" : atBuiltInPrices(date)}` : ""}`;
}

const scoreWords = (score: number | null): string => (score === null ? "no score" : percent(score));

/** A suite's score, after its baseline's if it has one. */
export function describeScore({ score, baseline, baseline_score: before }: CheckedSuite): string {
  if (score === null) return "";
  if (before === null) return percent(score);
  return baseline === "no_skill"
    ? `${percent(score)} (${percent(before)} with no skill)`
    : `${percent(before)} → ${percent(score)}`;
}

export function describeSize({ kind, cases, left_out: leftOut, harness }: CheckedSuite): string {
  const size = kind === "trigger" ? counted(cases, "query", "queries") : counted(cases, "case");
  return `${size}${harness === "agent" ? " for an agent" : ""}${leftOut > 0 ? `, ${leftOut} left out` : ""}`;
}

export const describeAnswer = ({ on_these_cases: answer }: CheckedSuite): string =>
  answer ? ANSWER_WORDS[answer] : "";

export const describeSuite = (suite: CheckedSuite): string =>
  [describeSize(suite), describeScore(suite), describeAnswer(suite).toLowerCase()].filter(Boolean).join(", ");

/** Whether the skill is worth its tokens on each model, for a suite that was compared with no skill. */
export function describeWorth({ tokens }: CheckedSkill, { baseline, models }: CheckedSuite): string[] {
  const cost = tokens === null ? "its tokens" : `its ${counted(tokens, "token")}`;
  const worth = {
    better: `worth ${cost}`,
    worse: "does harm",
    no_difference_found: `not shown to be worth ${cost}`,
  };
  return models.flatMap(({ model, score, baseline_score: before, on_these_cases: answer }) =>
    baseline === "no_skill" && answer
      ? `On ${model}: ${worth[answer]} on these cases (${scoreWords(score)} with it, ${scoreWords(before)} without)`
      : [],
  );
}

export function describeRouting({ routing }: CheckedSkill): string {
  if (!routing) return "";
  const takers = Object.entries(routing.taken_by).slice(0, 3);
  return [
    routing.recall !== null && `recall ${percent(routing.recall)}`,
    routing.false_triggers > 0 && counted(routing.false_triggers, "false trigger"),
    takers.length > 0 && `tries lost to ${takers.map(([name, count]) => `${name} (${count})`).join(", ")}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** What is known of a case that failed, as labelled lines. */
export function caseFacts({ baseline }: CheckedSuite, shown: ShownCase): [label: string, text: string][] {
  const { before, after, changed_checks: checks, answer, feedback } = shown;
  const facts: [string, string][] = [
    [baseline === "no_skill" ? "No skill" : "Before", before ? marksOf(before) : ""],
    [before ? "Now" : "Tries", marksOf(after)],
    ...checks.map((check): [string, string] => ["Check", check]),
    ["Answer", answer],
    ["Feedback", feedback],
  ];
  return facts.filter(([, text]) => text !== "");
}

/** The problems of one file, with the suite that it is if its cases show what went wrong. */
export type Trouble = { skill: string | null; problems: CheckProblem[]; suite: CheckedSuite | undefined };

/** The problems of one level, by skill and file. A suite's cases go with its errors if it has any. */
export function troublesOf(report: CheckReport, level: CheckProblem["level"]): Trouble[] {
  const owners = [{ name: null, problems: report.problems, suites: [] }, ...report.skills];
  return owners.flatMap(({ name, problems, suites }) => {
    const own = problems.filter((problem) => problem.level === level);
    return [...new Set(own.map(({ path }) => path))].map((path) => {
      const showsCases = level === "error" || !problems.some((each) => each.path === path && isError(each));
      return {
        skill: name,
        problems: own.filter((problem) => problem.path === path),
        suite: showsCases ? suites.find((suite) => suite.path === path) : undefined,
      };
    });
  });
}
