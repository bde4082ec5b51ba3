import {
  contentKey,
  InputError,
  LIMITS,
  METHOD_NAMES,
  type Plan,
  type PlannedCost,
  type RunConfig,
  storable,
  tuningSchema,
} from "@whetstone/core";
import type { Db, Tx } from "@whetstone/db";
import { readDocuments, writeSkill } from "@whetstone/formats";
import { z } from "zod";

import type { Actor } from "../access/roles";
import type { App } from "../app";
import { saveDataset } from "../datasets/service";
import { parseJson, readUpload, uploadFields } from "../datasets/upload";
import { withSealingLock } from "../datasets/versions";
import { checkModels, nameModels } from "../runs/models";
import { prepareRun, type StartInput } from "../runs/plan";
import { pushFields, skillFileField } from "../skills/fields";
import { pushSkill } from "../skills/push";
import { addSkillVersion, type SavedSkillVersion } from "../skills/versions";
import { formOf, lookupField, nameField } from "../uploads/fields";
import { chooseRivals, modelChooser } from "./choose";

const MISMATCH =
  "This server does not know a setting that was sent. Use the same version of Whetstone as it runs.";

/** A run as the command line asks for it, with models and rivals by name. */
const askedSchema = z.strictObject(
  {
    method: z.enum(METHOD_NAMES).nullable(),
    targets: z
      .array(lookupField)
      .max(LIMITS.targetModels, `A run takes at most ${LIMITS.targetModels} target models.`),
    optimizer: lookupField.nullish(),
    judge: lookupField.nullish(),
    baseUrl: lookupField.optional(),
    rivals: z.array(z.object({ name: lookupField, description: z.string().overwrite(storable) })).default([]),
    description: z.string().optional(),
    withoutSkill: z.boolean().optional(),
    needsScore: z.boolean().optional(),
    tuning: z.strictObject(tuningSchema.shape, MISMATCH).default({}),
  },
  MISMATCH,
);

export const stageSchema = formOf({
  ...uploadFields,
  skipBadRows: z.stringbool().optional(),
  datasetName: nameField,
  ...pushFields,
  skill: skillFileField,
  baseline: skillFileField.optional(),
  keepBaselineFiles: z.stringbool().optional(),
  run: z.string().transform(parseJson).pipe(askedSchema),
  dryRun: z.stringbool().optional(),
});

type StageInput = z.output<typeof stageSchema>;
type Named = { name: string; number: number; created: boolean };

export type Staged = {
  /** For `runs.start`. After a dry run, its ids may name nothing. */
  start: StartInput;
  config: RunConfig;
  plan: Plan;
  cost: PlannedCost;
  skill: Named;
  dataset: Named;
};

/** Thrown to take back all that a dry run wrote. */
class Rehearsal extends Error {
  constructor(readonly staged: Staged) {
    super("A dry run is rolled back.");
  }
}

/** A copy under another name would start again with no sealed marks, and no count of their openings. */
async function datasetWith(tx: Tx, workspaceId: string, input: StageInput): Promise<string | undefined> {
  const keys = (await readUpload(input)).cases.map(contentKey);
  const [found] = await tx.$queryRaw<{ name: string }[]>`
    SELECT d.name FROM "DatasetVersion" v JOIN "Dataset" d ON d.id = v."datasetId"
    WHERE v."workspaceId" = ${workspaceId} AND v."caseCount" = ${keys.length}
      AND ${keys}::text[] = ARRAY(SELECT "contentKey" FROM "Case" WHERE "versionId" = v.id ORDER BY position)
    ORDER BY d.name = ${input.datasetName} DESC, v."createdAt" LIMIT 1`;
  return found?.name;
}

/** `--description` makes a version of its own, so that the file's own text is the one that could go live. */
async function withDescription(
  tx: Tx,
  actor: Actor,
  saved: SavedSkillVersion,
  description: string,
): Promise<SavedSkillVersion> {
  const where = { workspaceId: actor.workspaceId, id: saved.skillVersionId };
  const { id, skillId, bytes, guidance } = await tx.skillVersion.findFirstOrThrow({ where });
  const described = writeSkill(bytes, { ...readDocuments(bytes, guidance), description });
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
  { name, parentHash, skill, keepFiles, baseline, keepBaselineFiles, run }: StageInput,
): Promise<{ own: SavedSkillVersion; other: SavedSkillVersion | undefined }> {
  // The baseline is the older text, so of a new skill it is the first version.
  const other =
    baseline &&
    (await pushSkill(tx, actor, { name, parentHash, file: baseline, keepFiles: keepBaselineFiles }));
  const own = await pushSkill(tx, actor, { name, parentHash, file: skill, keepFiles });
  return {
    other,
    own: run.description === undefined ? own : await withDescription(tx, actor, own, run.description),
  };
}

async function chooseModels(
  db: Db,
  actor: Actor,
  { targets, optimizer, judge, baseUrl }: StageInput["run"],
): Promise<Pick<StartInput, "targets" | "optimizer" | "judge">> {
  const choose = await modelChooser(db, actor, baseUrl);
  const chosen = {
    targets: targets.map(choose),
    optimizer: optimizer ? choose(optimizer) : null,
    judge: judge ? choose(judge) : null,
  };
  const all = [...chosen.targets, chosen.optimizer, chosen.judge];
  if (baseUrl === undefined || all.some((model) => model?.provider === "compatible")) return chosen;
  throw new InputError("--base-url is only for compatible/ models. Name one, or leave it out.");
}

/**
 * Saves a skill and a dataset, and plans a run on them. It is one transaction, so a run that cannot start
 * leaves nothing behind, and a dry run sees the very plan that a real one would.
 */
export async function stageRun(app: App, actor: Actor, input: StageInput): Promise<Staged> {
  const { db } = app;
  const { workspaceId } = actor;
  const { method, tuning, withoutSkill, needsScore, rivals } = input.run;
  const models = await chooseModels(db, actor, input.run);
  const named = await nameModels(db, workspaceId, models.targets, models.optimizer, models.judge);
  await checkModels(app, workspaceId, named.models);
  const rivalSkillIds = await chooseRivals(
    db,
    workspaceId,
    rivals.filter(({ name }) => name !== input.name),
  );

  async function stage(tx: Tx): Promise<Staged> {
    const datasetName = (await datasetWith(tx, workspaceId, input)) ?? input.datasetName;
    // Its own transaction becomes a savepoint in this one.
    const dataset = await saveDataset(tx as Db, actor, { ...input, name: datasetName, reuse: true });
    const { own, other } = await saveSkills(tx, actor, input);
    const start = {
      ...{ ...models, method, tuning, withoutSkill, needsScore, rivalSkillIds },
      skillVersionId: own.skillVersionId,
      baselineVersionId: other?.skillVersionId,
      datasetVersionId: dataset.datasetVersionId,
    };
    const { config, plan, cost } = await prepareRun(tx, actor, start, named);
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
