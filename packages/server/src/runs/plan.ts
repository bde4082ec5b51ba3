import {
  assertAffordable,
  assertMeasurable,
  type Documents,
  defaultPromptChars,
  type MethodName,
  NO_SKILL,
  type Plan,
  type PlannedCost,
  type PlannedRun,
  planCost,
  planRun,
  type RunConfig,
  type Tuning,
} from "@whetstone/core";
import type { Db, Tx } from "@whetstone/db";
import { readDocuments } from "@whetstone/formats";

import type { Actor } from "../access/roles";
import { loadCases } from "../datasets/cases";
import { importWarnings } from "../datasets/import-gaps";
import { NotFoundError } from "../errors";
import { type FoundRun, findRun } from "./find";
import { historyOf } from "./history";
import { type NamedModels, nameModels } from "./models";
import { findRivals } from "./rivals";
import type { ModelChoice } from "./stored";

export type StartInput = {
  skillVersionId: string;
  datasetVersionId: string;
  method: MethodName | null;
  targets: ModelChoice[];
  optimizer: ModelChoice | null;
  /** For a set with written expectations. Any other set ignores it. */
  judge?: ModelChoice | null | undefined;
  /**
   * The runs that produced the text being measured, whether or not it is saved as a version. Their cases cannot
   * show that it is better.
   */
  madeByRunNumbers?: number[] | undefined;
  /** For a trigger set. The default is the workspace's other live skills. */
  rivalSkillIds?: string[] | undefined;
  /** What a measuring run compares with: another version, or with `withoutSkill` no skill at all. */
  baselineVersionId?: string | undefined;
  withoutSkill?: boolean | undefined;
  /** Someone will act on the best version's score, so `auto` measures one if nothing else has. */
  needsScore?: boolean | undefined;
  tuning: Tuning;
};

export type Prepared = PlannedRun & {
  cost: PlannedCost;
  documents: Documents;
  baseline: Documents | undefined;
  rivalSkillIds: string[];
};

type Version = { id: string; skillId: string; name: string; documents: Documents };

async function findVersion(db: Db | Tx, workspaceId: string, id: string): Promise<Version> {
  const row = await db.skillVersion.findFirst({
    where: { id, workspaceId },
    include: { skill: { select: { name: true } } },
  });
  if (!row) throw new NotFoundError("skill version");
  return {
    id,
    skillId: row.skillId,
    name: row.skill.name,
    documents: readDocuments(row.bytes, row.guidance),
  };
}

type PlanInput = Omit<StartInput, "skillVersionId" | "targets" | "optimizer"> & {
  skillVersionId?: string | undefined;
};

/** Plans a run on stored versions. With no skill chosen yet, the plan has only the split and the calls. */
export async function prepareRun(
  db: Db | Tx,
  actor: Actor,
  input: PlanInput,
  named: NamedModels,
): Promise<Prepared> {
  const { workspaceId } = actor;
  const { skillVersionId, datasetVersionId, baselineVersionId, method } = input;
  const skill = skillVersionId === undefined ? null : await findVersion(db, workspaceId, skillVersionId);
  const other =
    baselineVersionId === undefined ? null : await findVersion(db, workspaceId, baselineVersionId);
  const rivals = await findRivals(db, workspaceId, skill?.skillId, input.rivalSkillIds);
  const compared = method !== null ? null : other ? "version" : input.withoutSkill ? "no-skill" : null;
  const versionIds = [skill, compared && other].flatMap((version) => version?.id ?? []);
  const makers: FoundRun[] = [];
  for (const number of input.madeByRunNumbers ?? []) makers.push(await findRun(db, actor, number));
  const runIds = makers.map(({ id }) => id);
  const history = await historyOf(db, workspaceId, datasetVersionId, { versionIds, runIds });

  const { targets, optimizer, judge, prices, abilities } = named;
  const documents = skill?.documents ?? NO_SKILL;
  const planned = planRun(
    {
      ...input.tuning,
      maxPromptChars: input.tuning?.maxPromptChars ?? defaultPromptChars(documents),
      method,
      targets,
      optimizer,
      judge,
      needsScore: input.needsScore,
      prices,
      abilities,
      rivals,
      skillName: skill?.name,
      baseline: compared,
    },
    await loadCases(db, workspaceId, datasetVersionId),
    history,
  );
  const aboutImport =
    planned.config.kind === "task" ? await importWarnings(db, workspaceId, datasetVersionId) : [];
  if (skill) assertMeasurable(planned.config, documents);
  const baseline = compared === null ? undefined : (other?.documents ?? NO_SKILL);
  assertAffordable(planned, documents, baseline);
  const longest = makers
    .map(({ state }) => state.best.documents)
    .reduce((a, b) => (JSON.stringify(b).length > JSON.stringify(a).length ? b : a), documents);
  return {
    ...planned,
    plan: { ...planned.plan, warnings: [...aboutImport, ...planned.plan.warnings] },
    documents,
    cost: planCost(planned, longest),
    baseline,
    rivalSkillIds: planned.config.kind === "trigger" ? rivals.map(({ id }) => id) : [],
  };
}

type PreviewInput = PlanInput & {
  targets?: ModelChoice[] | undefined;
  optimizer?: ModelChoice | null | undefined;
};

/** Previews a plan. A model that is not chosen yet is treated as a language model with an unknown price. */
export async function previewPlan(
  db: Db,
  actor: Actor,
  input: PreviewInput,
): Promise<Plan & Pick<RunConfig, "maxCalls"> & { cost: PlannedCost; needsJudge: boolean }> {
  const named = await nameModels(
    db,
    actor.workspaceId,
    input.targets ?? [],
    input.optimizer ?? null,
    input.judge,
  );
  const { plan, config, cost } = await prepareRun(db, actor, input, {
    ...named,
    targets: input.targets ? named.targets : ["the target"],
    optimizer: input.optimizer === undefined ? "the optimizer" : named.optimizer,
    judge: named.judge ?? "the judge",
  });
  return { ...plan, cost, maxCalls: config.maxCalls, needsJudge: config.judge !== null };
}
