import { enoughJudged } from "@whetstone/core";
import { listedName, matrixKey } from "@whetstone/core/routing";
import { isEarlier } from "@whetstone/core/rules";
import { type Db, Prisma, queryDirect } from "@whetstone/db";

import { remembered } from "../remembered";
import { seenInputs } from "../runs/used-inputs";
import type { LiveSkill } from "./live-skills";
import type { RoutingRun } from "./routing-run";
import { caveatsOf } from "./source";
import type { Triggers } from "./suite-figures";

/** The skill's row and column in the routing matrix. */
export const keyOfSkill = ({ name }: Pick<LiveSkill, "name">): string => matrixKey(listedName(name));

/** The descriptions that the run offered, by their skill's key. */
export const offeredIn = ({ library }: RoutingRun): Map<string, string> =>
  new Map(library.map(({ name, description }) => [matrixKey(name), description]));

/** The ids of the skills whose live version was tuned on some of the run's queries. */
export async function tunedOn(db: Db, run: RoutingRun, skills: readonly LiveSkill[]): Promise<Set<string>> {
  const { id, workspaceId } = run;
  let inputs: { inputKey: string }[] | undefined;
  const tuned = new Set<string>();
  for (const skill of skills.filter(({ wasTuned }) => wasTuned)) {
    const { overlaps } = await remembered(run.fence, ["tuned on", id, skill.versionId], async () => {
      inputs ??= await queryDirect<{ inputKey: string }>(
        db,
        Prisma.sql`SELECT "inputKey" FROM "RunCase" WHERE "workspaceId" = ${workspaceId} AND "runId" = ${id} AND use = 'measured'`,
      );
      const seen = await seenInputs(db, workspaceId, [skill.versionId]);
      return { overlaps: inputs.some(({ inputKey }) => seen.has(inputKey)) };
    });
    if (overlaps) tuned.add(skill.id);
  }
  return tuned;
}

export type Routed = { model: string; triggers: Triggers };

/** Gives a way to read how a skill fared on each model of the run. One that was not on offer has no figures. */
export async function routingFigures(
  db: Db,
  run: RoutingRun,
  skills: readonly LiveSkill[],
): Promise<(skill: LiveSkill) => Routed[]> {
  const [offered, tuned] = [offeredIn(run), await tunedOn(db, run, skills)];
  const models = run.models.map(({ model, rows, falseTriggers }) => ({
    model,
    rows: new Map(rows.map((row) => [row.expected, row])),
    falseTriggers: new Map(falseTriggers),
  }));
  return (skill) => {
    const key = keyOfSkill(skill);
    if (!offered.has(key)) return [];
    const caveats = caveatsOf({
      "not-live": offered.get(key) !== skill.description,
      "earlier-rules": isEarlier(run.rules),
      optimistic: tuned.has(skill.id),
    });
    const source = { runNumber: run.number, finishedAt: run.finishedAt ?? new Date(0), caveats };
    return models.map(({ model, rows, falseTriggers }) => {
      const row = rows.get(key);
      const isJudged = row && enoughJudged(row.tries, row.queries.length * run.repeats);
      const recall = isJudged ? { hits: new Map(row.chosen).get(key) ?? 0, of: row.tries } : null;
      return {
        model,
        triggers: { ...source, unit: "try", recall, falseTriggers: falseTriggers.get(key) ?? 0 },
      };
    });
  };
}
