import {
  assertMeasurable,
  type CaseUse,
  inputKey,
  type MethodName,
  originalCandidate,
  type RunCases,
  start,
  type Tuning,
} from "@whetstone/core";
import type { Run, Tx } from "@whetstone/db";
import { readDocuments } from "@whetstone/formats";

import type { Actor } from "../access/roles";
import type { App } from "../app";
import { recordAudit } from "../audit/record";
import { NotFoundError } from "../errors";
import { sendRun } from "../workflow/sweep";
import { rowsOf } from "./find";
import { checkModels, type NamedModels, nameModels } from "./models";
import { planOnVersion } from "./plan";
import { findRivals } from "./rivals";
import { type ModelChoice, stateColumns } from "./stored";

export type StartInput = {
  skillVersionId: string;
  datasetVersionId: string;
  method: MethodName | null;
  targets: ModelChoice[];
  optimizer: ModelChoice | null;
  /** For a trigger set. Left out, they are the workspace's other live skills. */
  rivalSkillIds?: string[] | undefined;
  tuning: Tuning;
};

async function freezeSplit(tx: Tx, run: Run, cases: RunCases): Promise<void> {
  for (const use of ["train", "validation", "sealed", "measured"] satisfies CaseUse[]) {
    if (cases[use].length === 0) continue;
    await tx.$executeRaw`
      INSERT INTO "RunCase" ("workspaceId", "runId", "caseId", "inputKey", use, position)
      SELECT ${run.workspaceId}, ${run.id}, id, key, ${use}, position
      FROM unnest(${cases[use].map(({ id }) => id)}::text[], ${cases[use].map(inputKey)}::text[])
        WITH ORDINALITY AS given (id, key, position)`;
  }
}

async function createRun(tx: Tx, actor: Actor, input: StartInput, named: NamedModels): Promise<Run> {
  const { workspaceId } = actor;
  const { skillVersionId, datasetVersionId, method } = input;
  // This also locks the workspace's row, so no input gains a sealed mark while this run takes it for training.
  const { lastRun } = await tx.workspace.update({
    where: { id: workspaceId },
    data: { lastRun: { increment: 1 } },
  });
  const skill = await tx.skillVersion.findFirst({
    where: { id: skillVersionId, workspaceId },
    include: { skill: { select: { name: true } } },
  });
  if (!skill) throw new NotFoundError("skill version");

  const { targets, optimizer, models } = named;
  const rivals = await findRivals(tx, workspaceId, skill.skillId, input.rivalSkillIds);
  const settings = { ...input.tuning, method, targets, optimizer, skillName: skill.skill.name, rivals };
  const { config, cases, plan } = await planOnVersion(tx, actor, datasetVersionId, settings);
  const documents = readDocuments(skill.bytes, skill.guidance);
  assertMeasurable(config, documents);
  const state = start(config, documents);

  const run = await tx.run.create({
    data: {
      workspaceId,
      number: lastRun,
      skillVersionId,
      datasetVersionId,
      method,
      config: { ...config, rivalSkillIds: config.kind === "trigger" ? rivals.map(({ id }) => id) : [] },
      plan,
      models,
      openedSealed: plan.opensSealed,
      createdById: actor.userId,
      ...stateColumns(state),
    },
  });
  await freezeSplit(tx, run, cases);
  await tx.candidate.create({ data: { ...rowsOf(run), ...originalCandidate(state), epoch: 0 } });
  await recordAudit(tx, actor, { action: "run.start", targetId: run.id, details: { number: run.number } });
  return run;
}

export async function startRun(app: App, actor: Actor, input: StartInput): Promise<{ runNumber: number }> {
  const optimizer = input.method === null ? null : input.optimizer;
  const named = await nameModels(app.db, actor.workspaceId, input.targets, optimizer);
  // A check may start a program, which is too slow to wait for under the workspace's lock.
  await checkModels(app, actor.workspaceId, named.models);
  const run = await app.db.$transaction((tx) => createRun(tx, actor, input, named));
  await sendRun(app, run.id);
  return { runNumber: run.number };
}
