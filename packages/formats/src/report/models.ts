import { evaluatorFor, KEYWORD_ROUTER } from "@whetstone/core";
import { counted, describeCounts } from "@whetstone/core/wording";

import { gateUse, type Measured, type Measurer } from "../results/measured";
import type { RunOutcome } from "../results/outcome";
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

function taskRows({ trials }: Measured, outcome: RunOutcome): Row[] {
  const { cases, state } = outcome;
  return state.config.targets.map((model) => {
    const evaluator = evaluatorFor({ ...state.config, targets: [model] }, cases.labels);
    const own = trials.filter((trial) => trial.model === model);
    const score = evaluator.score(cases[gateUse(outcome)], own);
    return { mean: score.mean, cells: [describeCounts(score)] };
  });
}

function isWeakest({ mean }: Row, rows: readonly Row[]): boolean {
  const means = rows.flatMap((row) => row.mean ?? []);
  return mean === Math.min(...means) && mean < Math.max(...means);
}

export function modelsSection(outcome: RunOutcome, { on }: Measurer): Content {
  const { kind, method, targets } = outcome.state.config;
  const use = gateUse(outcome);
  const subjects = mainSubjects(outcome.state).flatMap(({ name, hash }) => {
    const measured = on(hash, use);
    if (measured.score === null) return [];
    return [{ name, rows: kind === "trigger" ? triggerRows(measured) : taskRows(measured, outcome) }];
  });
  if (subjects.length === 0) return null;

  const lines = targets.flatMap((model, index) =>
    subjects.flatMap(({ name, rows }) => {
      const row = rows[index];
      if (!row) return [];
      const label = html`<span class="mono">${model}</span> ${isWeakest(row, rows) && badge("warn", "Weakest")}`;
      return [[label, ...(method === null ? [] : [name]), share(row.mean), ...row.cells]];
    }),
  );
  const figures = (kind === "trigger" ? TRIGGER_COLUMNS : TASK_COLUMNS).map((figure) => ({ figure }));
  return card("Models", counted(outcome.plan.sizes[use], `${USE_NAMES[use]} case`), [
    table("Models", ["Model", ...(method === null ? [] : ["Text"]), ...figures], lines),
    targets.includes(KEYWORD_ROUTER) &&
      footnote(
        `${KEYWORD_ROUTER} ranks by keywords. It is not a language model, and one may choose otherwise.`,
      ),
  ]);
}
