import { targetAbilities } from "@whetstone/core";
import { headlineUse } from "@whetstone/core/result";
import { describeCounts } from "@whetstone/core/wording";

import type { Side } from "../results/held-out";
import type { Measured, Measurer } from "../results/measured";
import type { RunOutcome } from "../results/outcome";
import { taskScoresByModel } from "../results/scores";
import { type Content, html } from "./html";
import { badge, card, footnote, share, table } from "./parts";
import { mainSubjects, USE_NAMES } from "./subjects";

const TRIGGER_COLUMNS = ["Accuracy", "Recall", "Precision", "Missed", "False triggers", "Unjudged"];
const TASK_COLUMNS = ["Score", "Trials"];

type Row = { mean: number | null; cells: Content[] };

function triggerRows({ score }: Measured): Row[] {
  return (score?.queries?.models ?? []).map((on) => ({
    mean: on.accuracy,
    cells: [
      share(on.recall),
      share(on.precision),
      `${on.misses} of ${on.hits + on.misses}`,
      `${on.falseTriggers} of ${on.falseTriggers + on.rejections}`,
      on.unjudged,
    ],
  }));
}

function taskRows(side: Side, outcome: RunOutcome): Row[] {
  const scores = taskScoresByModel(outcome, side);
  return outcome.state.config.targets.map((target) => {
    const score = scores.find(({ model }) => model === target)?.score;
    return { mean: score?.mean ?? null, cells: [score ? describeCounts(score) : "Too few were judged"] };
  });
}

function isWeakest({ mean }: Row, rows: readonly Row[]): boolean {
  const means = rows.flatMap((row) => row.mean ?? []);
  return mean === Math.min(...means) && mean < Math.max(...means);
}

export function modelsSection(outcome: RunOutcome, { headline }: Measurer): Content {
  const { kind, method, baseline, targets } = outcome.state.config;
  const alone = method === null && baseline === null;
  const use = headlineUse({ ...outcome.state, plan: outcome.plan });
  const inFolds = outcome.state.paired?.folds !== undefined;
  const subjects = mainSubjects(outcome.state).flatMap(({ name: own, side }) => {
    const name = inFolds && side === "best" ? "Each fold's best" : own;
    const measured = headline(side);
    if (measured.score === null) return [];
    return [{ name, rows: kind === "trigger" ? triggerRows(measured) : taskRows(side, outcome) }];
  });
  if (subjects.length === 0) return null;

  const lines = targets.flatMap((model, index) =>
    subjects.flatMap(({ name, rows }) => {
      const row = rows[index];
      if (!row) return [];
      const label = html`<span class="mono">${model}</span> ${isWeakest(row, rows) && badge("warn", "Weakest")}`;
      return [[label, ...(alone ? [] : [name]), share(row.mean), ...row.cells]];
    }),
  );
  const figures = (kind === "trigger" ? TRIGGER_COLUMNS : TASK_COLUMNS).map((figure) => ({ figure }));
  return card("Models", `On ${inFolds ? "held-out" : USE_NAMES[use]} cases`, [
    table("Models", ["Model", ...(alone ? [] : ["Text"]), ...figures], lines),
    targetAbilities(outcome.state.config).map(
      ({ title, note }) => note && footnote(`${title} is a target. ${note}`),
    ),
  ]);
}
