import { contentKey, type Plan, type PlannedCost, type RunConfig } from "@whetstone/core";
import type { Db, Tx } from "@whetstone/db";
import { readDocuments, writeSkill } from "@whetstone/formats";

import { SKILL_FILE } from "@whetstone/formats/package";
import { refuseSecrets } from "@whetstone/formats/secrets";

import type { Actor } from "../access/roles";
import { keepWriters, saveDataset, versionWith } from "../datasets/service";
import { readUpload } from "../datasets/upload";
import { withSealingLock } from "../datasets/versions";
import type { NamedModels } from "../runs/models";
import { type Host, prepareRun, type StartInput } from "../runs/plan";
import { pushSkill } from "../skills/push";
import { addSkillVersion, type SavedSkillVersion } from "../skills/versions";
import type { StageInput } from "./stage";

export type ChosenModels = Pick<StartInput, "targets" | "optimizer" | "judge">;

type Chosen = Host & { models: ChosenModels; named: NamedModels; rivalSkillIds: string[] };

type Named = { name: string; number: number; created: boolean };

export type Staged = {
  /** The input for `runs.start`. After a dry run its ids may not exist, because the writes are rolled back. */
  start: StartInput;
  config: RunConfig;
  plan: Plan;
  cost: PlannedCost;
  skill: Named;
  dataset: Named;
};

/** Thrown to roll back everything that a dry run wrote. */
class Rehearsal extends Error {
  constructor(readonly staged: Staged) {
    super("A dry run is rolled back.");
  }
}

/**
 * Finds the name of a dataset that already has these cases. A copy under a new name would lose the record of which
 * cases are sealed, and of how often they were opened.
 */
async function datasetWith(tx: Tx, workspaceId: string, input: StageInput): Promise<string | undefined> {
  const { cases } = await readUpload(input);
  const keys = cases.map(contentKey);
  const found = await tx.$queryRaw<{ id: string; name: string; pushed: boolean }[]>`
    SELECT d.id, d.name, d."pushedWith" IS NOT NULL AS pushed
    FROM "DatasetVersion" v JOIN "Dataset" d ON d.id = v."datasetId"
    WHERE v."workspaceId" = ${workspaceId} AND NOT d.generated AND v."caseCount" = ${keys.length}
      AND ${keys}::text[] = ARRAY(SELECT "contentKey" FROM "Case" WHERE "versionId" = v.id ORDER BY position)
    ORDER BY d."pushedWith" IS NOT DISTINCT FROM ${input.name} DESC, d.name = ${input.datasetName} DESC, v."createdAt"`;
  for (const { id, name, pushed } of found) {
    // A run adds no version to a repository's suite, as it would for cases that differ only in their ids or tags.
    if (!pushed || (await versionWith(tx, workspaceId, id, await keepWriters(tx, workspaceId, id, cases))))
      return name;
  }
  return undefined;
}

/** Saves `--description` as a separate version, so that the version that could go live keeps the file's own text. */
async function withDescription(
  tx: Tx,
  actor: Actor,
  saved: SavedSkillVersion,
  description: string,
): Promise<SavedSkillVersion> {
  const where = { workspaceId: actor.workspaceId, id: saved.skillVersionId };
  const { id, skillId, bytes, guidance } = await tx.skillVersion.findFirstOrThrow({ where });
  const described = writeSkill(bytes, { ...readDocuments(bytes, guidance), description });
  refuseSecrets([{ path: SKILL_FILE, bytes: described }]);
  return addSkillVersion(tx, actor, {
    skillId,
    parentId: id,
    bytes: described,
    guidance,
    note: "With --description.",
  });
}

async function saveSkills(
  tx: Tx,
  actor: Actor,
  { name, parentHash, origin, tracked, skill, keepFiles, baseline, keepBaselineFiles, run }: StageInput,
): Promise<{ own: SavedSkillVersion; other: SavedSkillVersion | undefined }> {
  // Save the baseline first. It is the older text, so in a new skill it should be version 1.
  const other =
    baseline &&
    (await pushSkill(tx, actor, { name, parentHash, tracked, file: baseline, keepFiles: keepBaselineFiles }));
  const own = await pushSkill(tx, actor, { name, parentHash, origin, tracked, file: skill, keepFiles });
  return {
    other,
    own: run.description === undefined ? own : await withDescription(tx, actor, own, run.description),
  };
}

/**
 * Saves a skill and a dataset, and plans a run on them. It is one transaction, so a run that cannot start
 * leaves nothing behind, and a dry run sees the very plan that a real one would.
 */
export function saveStaged(
  db: Db,
  actor: Actor,
  { models, named, rivalSkillIds, sandboxes, agentPrograms, ...input }: StageInput & Chosen,
): Promise<Staged> {
  const { workspaceId } = actor;
  const { method, tuning, withoutSkill, needsScore, library } = input.run;

  async function stage(tx: Tx): Promise<Staged> {
    const datasetName = (await datasetWith(tx, workspaceId, input)) ?? input.datasetName;
    // Its own transaction becomes a savepoint in this one.
    const dataset = await saveDataset(tx as Db, actor, { ...input, name: datasetName, reuse: true });
    const { own, other } = await saveSkills(tx, actor, input);
    const start = {
      ...{ ...models, method, tuning, withoutSkill, needsScore, rivalSkillIds, library },
      skillVersionId: own.skillVersionId,
      baselineVersionId: other?.skillVersionId,
      datasetVersionId: dataset.datasetVersionId,
    };
    const { config, plan, cost } = await prepareRun(tx, actor, { ...start, sandboxes, agentPrograms }, named);
    const saved = { skill: { ...own, name: input.name }, dataset: { ...dataset, name: datasetName } };
    const staged = { start, config, plan, cost, ...saved };
    if (input.dryRun) throw new Rehearsal(staged);
    return staged;
  }
  return withSealingLock(db, workspaceId, stage).catch((error: unknown) => {
    if (error instanceof Rehearsal) return error.staged;
    throw error;
  });
}
