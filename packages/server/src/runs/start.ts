import {
  type CaseUse,
  InputError,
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
import { planOnVersion } from "./plan";
import { type ModelChoice, stateColumns } from "./stored";

export type StartInput = {
  skillVersionId: string;
  datasetVersionId: string;
  method: MethodName | null;
  targets: ModelChoice[];
  optimizer: ModelChoice | null;
  tuning: Tuning;
};

/** Names each choice `connection/model`, and notes it in `models`. Only models that an admin listed can be used. */
async function nameModel(
  tx: Tx,
  { workspaceId }: Actor,
  choice: ModelChoice,
  models: Map<string, ModelChoice>,
): Promise<string> {
  const connection = await tx.connection.findFirst({ where: { id: choice.connectionId, workspaceId } });
  if (!connection) throw new NotFoundError("connection");
  if (!connection.models.includes(choice.modelId)) {
    throw new InputError(
      `The connection "${connection.name}" does not list that model. Add it in Settings, or choose another.`,
    );
  }
  let name = `${connection.name}/${choice.modelId}`;
  // Both parts may hold a slash, so two connections can spell one name.
  while ((models.get(name) ?? choice).connectionId !== choice.connectionId) name += "'";
  models.set(name, choice);
  return name;
}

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

async function createRun(tx: Tx, actor: Actor, input: StartInput): Promise<Run> {
  const { workspaceId } = actor;
  const { skillVersionId, datasetVersionId, method } = input;
  // This also locks the workspace's row, so no input gains a sealed mark while this run takes it for training.
  const { lastRun } = await tx.workspace.update({
    where: { id: workspaceId },
    data: { lastRun: { increment: 1 } },
  });
  const skill = await tx.skillVersion.findFirst({ where: { id: skillVersionId, workspaceId } });
  if (!skill) throw new NotFoundError("skill version");

  const models = new Map<string, ModelChoice>();
  const targets: string[] = [];
  for (const choice of input.targets) targets.push(await nameModel(tx, actor, choice, models));
  const optimizer = method && input.optimizer && (await nameModel(tx, actor, input.optimizer, models));
  const settings = { ...input.tuning, method, targets, optimizer };
  const { config, cases, plan } = await planOnVersion(tx, actor, datasetVersionId, settings);
  const state = start(config, readDocuments(skill.bytes, skill.guidance));

  const run = await tx.run.create({
    data: {
      workspaceId,
      number: lastRun,
      skillVersionId,
      datasetVersionId,
      method,
      config,
      plan,
      models: Object.fromEntries(models),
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
  const run = await app.db.$transaction((tx) => createRun(tx, actor, input));
  await sendRun(app, run.id);
  return { runNumber: run.number };
}
