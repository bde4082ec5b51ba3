import { compareText, groupBy, type OnModel } from "@whetstone/core";
import type { Db } from "@whetstone/db";

import { byTrust, type Source } from "./source";
import { type SuiteRun, suiteRuns } from "./suite-runs";
import { taskFigures } from "./task-figures";

/** How a description fared. A routing run counts tries, and a run of one trigger set counts queries. */
export type Triggers = Source & {
  unit: "try" | "query";
  /** Null when it has no queries of its own, or too few of them were judged. */
  recall: { hits: number; of: number } | null;
  falseTriggers: number;
};

export type ModelFigures = {
  model: string;
  score: (Source & NonNullable<OnModel["score"]>) | null;
  /** Over no skill. Cases that tuned the skill give no finding, as in the run itself. */
  gain: (Source & NonNullable<OnModel["gain"]>) | null;
  triggers: Triggers | null;
};

/** A run that finished with nothing to show, because a limit ended it or too few of its trials were judged. */
type Unusable = { runNumber: number; why: "cut-short" | "unjudged" };

export type SuiteFigures = {
  models: ModelFigures[];
  /** The latest run, when it is unusable. */
  unusable: Unusable | null;
};

type Chosen = { model: string; scored: SuiteRun; compared: SuiteRun | undefined };

const sourceOf = ({ runNumber, finishedAt, caveats }: Source): Source => ({ runNumber, finishedAt, caveats });

/** A gain may come from an earlier run than the score, but only from one of the same skill, cases and rules. */
function chooseRuns(runs: readonly SuiteRun[]): Chosen[] {
  const usable = runs.filter(({ cutShort, hasScore }) => hasScore && !cutShort).sort(byTrust);
  const models = [...new Set(usable.flatMap(({ targets }) => targets))].sort(compareText);
  return models.flatMap((model) => {
    const own = usable.filter(({ targets }) => targets.includes(model));
    const [scored] = own;
    if (!scored) return [];
    const isAlike = (run: SuiteRun): boolean =>
      (["skillVersionId", "datasetVersionId", "rules"] as const).every((key) => run[key] === scored[key]);
    return { model, scored, compared: own.find((run) => run.againstNoSkill && isAlike(run)) };
  });
}

function triggersOf({ model, scored }: Chosen): Triggers | null {
  const counts = scored.queries?.find((each) => each.model === model);
  if (!counts) return null;
  const { hits, misses, falseTriggers } = counts;
  const recall = hits + misses > 0 ? { hits, of: hits + misses } : null;
  return { ...sourceOf(scored), unit: "query", recall, falseTriggers };
}

function unusableOf(
  runs: readonly SuiteRun[],
  chosen: readonly Chosen[],
  models: ModelFigures[],
): Unusable | null {
  const { runNumber, cutShort, hasScore } = runs.reduce((a, b) => (b.runNumber > a.runNumber ? b : a));
  if (cutShort || !hasScore) return { runNumber, why: cutShort ? "cut-short" : "unjudged" };
  const unjudged = chosen[models.findIndex(({ score, triggers }) => !score && !triggers)];
  return unjudged ? { runNumber: unjudged.scored.runNumber, why: "unjudged" } : null;
}

/** The figures of each linked dataset that has been measured, by its id. */
export async function suiteFigures(db: Db, workspaceId: string): Promise<Map<string, SuiteFigures>> {
  const bySuite = groupBy(await suiteRuns(db, workspaceId), ({ datasetId }) => datasetId);
  const suites = [...bySuite].map(([id, runs]) => ({ id, runs, chosen: chooseRuns(runs) }));
  const needed = suites
    .flatMap(({ chosen }) => chosen)
    .flatMap(({ scored, compared = scored }) => (scored.queries ? [] : [scored, compared]));
  const onModel = await taskFigures(db, workspaceId, [...new Set(needed)]);

  function figuresOf(chosen: Chosen): ModelFigures {
    const { model, scored, compared } = chosen;
    const score = onModel(scored, model)?.score;
    const gain = compared && onModel(compared, model)?.gain;
    return {
      model,
      score: score ? { ...sourceOf(scored), ...score } : null,
      gain:
        score && gain
          ? { ...sourceOf(compared), ...gain, finding: compared.optimistic ? null : gain.finding }
          : null,
      triggers: triggersOf(chosen),
    };
  }

  return new Map(
    suites.map(({ id, runs, chosen }) => {
      const models = chosen.map(figuresOf);
      return [id, { models, unusable: unusableOf(runs, chosen, models) }];
    }),
  );
}
