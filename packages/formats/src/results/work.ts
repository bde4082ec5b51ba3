import {
  type Case,
  caseScores,
  checksOfTrial,
  mean,
  type Trial,
  targetAbilities,
  type WorkSummary,
} from "@whetstone/core";

import { listedTrials } from "./answers";
import { groupTrials, measurer, USES } from "./measured";
import type { RunOutcome } from "./outcome";
import type { CaseEntry, CaseTrialEntry, WorkKeys } from "./types";

/** One version's episodes. `turns` and `tokens` are means, and `read` counts the episodes that read each file. */
export type WorkFigures = {
  episodes: number;
  turns: number;
  tokens: number | null;
  read: Record<string, number>;
};

const workOf = ({ outcome }: Trial): WorkSummary[] =>
  outcome.kind === "judged" && outcome.work ? [outcome.work] : [];

function figuresOf(trials: readonly Trial[], paths: readonly string[]): WorkFigures | null {
  const works = trials.flatMap(workOf);
  if (works.length === 0) return null;
  const tokens = works.flatMap((work) => work.tokens ?? []);
  const read = new Map(paths.map((path) => [path, 0]));
  for (const path of works.flatMap((work) => work.read)) read.set(path, (read.get(path) ?? 0) + 1);
  return {
    episodes: works.length,
    turns: mean(works.map(({ turns }) => turns)),
    tokens: tokens.length === works.length ? mean(tokens) : null,
    read: Object.fromEntries([...read].sort(([, a], [, b]) => b - a)),
  };
}

type RunWork = Record<"best" | "original", WorkFigures | null> & {
  missing: string[];
  /** The cases that turned out not to be runnable in the sandbox. */
  leftOut: { id: string; reason: string }[];
};

export function workFigures(outcome: RunOutcome): RunWork {
  const { state, skillFiles = [] } = outcome;
  if (state.config.harness !== "agent") return { best: null, original: null, missing: [], leftOut: [] };
  const listed = listedTrials(outcome);
  const trialsOf = (side: string): Trial[] =>
    listed.flatMap(({ trial, keys }) => (keys.documents === side ? trial : []));
  const reasons = listed.flatMap(({ trial: { caseId, outcome: result } }) =>
    result.kind === "unjudged" && result.leftOut ? [[caseId, result.reason] as const] : [],
  );
  // A user's own agent may give no transcript, and a file that it is not known to have read is not one that it never read.
  const seesReads = !targetAbilities(state.config).some(({ oneCall }) => oneCall);
  return {
    best: figuresOf(trialsOf("best"), seesReads ? skillFiles : []),
    original: figuresOf(trialsOf("original"), []),
    missing: [
      ...new Set(listed.flatMap(({ trial }) => workOf(trial)).flatMap(({ missing }) => missing)),
    ].sort(),
    leftOut: [...new Map(reasons)].map(([id, reason]) => ({ id, reason })),
  };
}

export function workJson(outcome: RunOutcome): WorkKeys {
  const { harness, sandbox } = outcome.state.config;
  const keys = { harness, sandbox: sandbox === "auto" ? null : sandbox };
  if (harness === "chat") return keys;
  const { best, original, missing, leftOut } = workFigures(outcome);
  const effort = (figures: WorkFigures | null): NonNullable<WorkKeys["episodes"]>["best"] =>
    figures && {
      count: figures.episodes,
      turns: figures.turns,
      tokens: figures.tokens,
      files_read: figures.read,
    };
  return {
    ...keys,
    episodes: { best: effort(best), original: effort(original) },
    missing_programs: missing,
    left_out_cases: leftOut,
  };
}

function trialJson(testCase: Case, { outcome }: Trial): CaseTrialEntry {
  if (outcome.kind === "unjudged") return { score: null, turns: null, checks: [], unjudged: outcome.reason };
  const { turns = 1, limit } = outcome.work ?? {};
  const checks = checksOfTrial(testCase, outcome).map(({ name, passed, unscored }) => ({
    name,
    passed,
    ...(unscored && { scored: false as const }),
  }));
  return { score: outcome.score, turns, checks, ...(limit && { limit }) };
}

/** Each measured case with the skill's trials of it, in the dataset's order. */
export function perCaseJson(outcome: RunOutcome): CaseEntry[] {
  const own = listedTrials(outcome).flatMap(({ trial, keys }) => (keys.documents === "best" ? trial : []));
  const byCase = groupTrials(own, "caseId");
  return measurer(outcome)
    .cases(...USES)
    .map((testCase) => {
      const trials = byCase.get(testCase.id) ?? [];
      const score = caseScores(trials).get(testCase.id) ?? null;
      return { id: testCase.id, score, trials: trials.map((trial) => trialJson(testCase, trial)) };
    });
}
