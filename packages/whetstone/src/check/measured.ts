import {
  excerpt,
  groupBy,
  type Limit,
  type OnTheseCases,
  secondRoundHash,
  skillTokens,
  type Trial,
  type TwoSides,
  withoutReasoning,
} from "@whetstone/core";
import { describeTries } from "@whetstone/core/wording";
import {
  gateReading,
  gridIn,
  measurer,
  type RunOutcome,
  taskScoresByModel,
  tellingChecks,
} from "@whetstone/formats";

import type { SuitePlan } from "./plan";
import type { ShownCase } from "./report-types";

const TEXT_CHARS = 300;

/** What a check keeps of a finished run. A repository's runs are too many to keep whole. */
export type Measured = {
  score: number | null;
  baselineScore: number | null;
  models: { model: string; score: number | null; baselineScore: number | null }[];
  /** The score that a floor is held against, and how it differs from `score`. */
  gate: ReturnType<typeof gateReading>;
  /** Null when the run had one version to try. */
  comparison: { first: TwoSides; second: TwoSides | undefined; uncorrected: OnTheseCases } | null;
  /** The cases that today's version failed at least once. */
  failing: ShownCase[];
  tokens: number;
};

/** How a suite's run ended. One that was cut short may have both a measurement and a shortfall. */
export type Ending = {
  measured?: Measured;
  /** Why it was not measured in full. It is left out when the whole check was stopped. */
  shortfall?: string;
};

export function describeLimit(limit: Limit): string {
  const [name, flag] = limit === "budget" ? ["call budget", "--max-calls"] : ["spending limit", "--max-cost"];
  return `The ${name} ran out first. Raise ${flag}.`;
}

function failingCases(outcome: RunOutcome): ShownCase[] {
  const { hash } = outcome.state.best;
  const own = outcome.trials.filter(({ documentsHash }) =>
    [hash, secondRoundHash(hash)].includes(documentsHash),
  );
  const byCase = groupBy(own, ({ caseId }) => caseId);
  const rows = new Map(gridIn(outcome).map((row) => [row.id, row]));
  const scoreOf = ({ outcome: trial }: Trial): number | null =>
    trial.kind === "judged" ? trial.score : null;
  return measurer(outcome)
    .cases("measured")
    .flatMap(({ id, input }) => {
      const trials = byCase.get(id) ?? [];
      const [worst] = trials.toSorted((a, b) => (scoreOf(a) ?? 1) - (scoreOf(b) ?? 1));
      if (worst?.outcome.kind !== "judged" || worst.outcome.score === 1) return [];
      const row = rows.get(id);
      return {
        ...{ id, input: excerpt(input, TEXT_CHARS), before: row?.before ?? null },
        after: row?.after ?? { first: trials.map(scoreOf), second: [] },
        changed_checks: (row ? tellingChecks({ ...row, change: "broken" }) : []).map(
          ({ name, before, after }) =>
            `${excerpt(name, TEXT_CHARS)}: passed ${describeTries(before)}, now ${describeTries(after)}`,
        ),
        answer: excerpt(withoutReasoning(worst.answer ?? "").trim(), TEXT_CHARS),
        feedback: excerpt(worst.outcome.feedback, 2 * TEXT_CHARS),
      };
    });
}

function comparisonOf({
  state: { original, best, onTheseCases },
  trials,
}: RunOutcome): Measured["comparison"] {
  if (!onTheseCases) return null;
  const of = (hash: string): TwoSides["before"] =>
    trials.flatMap(({ documentsHash, caseId, model, outcome }) =>
      documentsHash === hash && outcome.kind === "judged"
        ? { caseId, model, outcome: { kind: outcome.kind, score: outcome.score, feedback: "" } }
        : [],
    );
  const second = { before: of(secondRoundHash(original.hash)), after: of(secondRoundHash(best.hash)) };
  return {
    first: { before: of(original.hash), after: of(best.hash) },
    second: onTheseCases.rounds === 2 ? second : undefined,
    uncorrected: onTheseCases,
  };
}

function measuredIn(outcome: RunOutcome, { unrunnable }: SuitePlan): Measured {
  const { config, best } = outcome.state;
  const scoresOf = (side: "original" | "best"): ((model?: string) => number | null) => {
    const byModel = taskScoresByModel(outcome, side);
    const all = measurer(outcome).headline(side).score;
    return (model) => (model ? byModel.find((each) => each.model === model)?.score : all)?.mean ?? null;
  };
  const [now, before] = [scoresOf("best"), config.baseline ? scoresOf("original") : () => null];
  const gate = gateReading({ ...outcome, plan: { ...outcome.plan, leftOut: unrunnable } });
  return {
    score: now(),
    baselineScore: before(),
    models: config.targets.map((model) => ({ model, score: now(model), baselineScore: before(model) })),
    gate,
    comparison: comparisonOf(outcome),
    failing: failingCases(outcome),
    tokens: skillTokens(best.documents),
  };
}

/** `ranOut` is a limit of the whole check that is known to have ended during the run. */
export function endingOf(outcome: RunOutcome, plan: SuitePlan, ranOut: Limit | null = null): Ending {
  const { state, halt } = outcome;
  if (halt?.kind === "paused")
    return { shortfall: ranOut && !halt.limit ? describeLimit(ranOut) : halt.reason };
  if (halt?.kind === "cancelled") return { shortfall: "Its run was cancelled on the server." };
  if (halt) return {};
  const measured = measuredIn(outcome, plan);
  if (state.stop === "budget" || state.stop === "cost")
    return { measured, shortfall: describeLimit(state.stop) };
  if (measured.score !== null) return { measured };
  const [reason = ""] = outcome.trials.flatMap(({ outcome: each }) =>
    each.kind === "unjudged" ? each.reason : [],
  );
  return { shortfall: `Too few of its trials were judged. ${reason}`.trim() };
}
