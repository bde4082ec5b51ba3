import { inputKey, modelsOf, type RunCases, start, startingCandidates } from "@whetstone/core";
import type { Db, Run, Tx } from "@whetstone/db";
import { USES } from "@whetstone/formats";

import type { Actor } from "../access/roles";
import { recordAudit } from "../audit/record";
import { noteWritten } from "../planner";
import { rowsOf } from "./find";
import type { NamedModels } from "./models";
import { type Host, prepareRun, type StartInput } from "./plan";
import { stateColumns } from "./stored";

type NewRun = StartInput & Host & { named: NamedModels };

async function freezeSplit(tx: Tx, run: Run, cases: RunCases): Promise<void> {
  for (const use of USES) {
    if (cases[use].length === 0) continue;
    await tx.$executeRaw`
      INSERT INTO "RunCase" ("workspaceId", "runId", "caseId", "inputKey", use, position)
      SELECT ${run.workspaceId}, ${run.id}, id, key, ${use}, position
      FROM unnest(${cases[use].map(({ id }) => id)}::text[], ${cases[use].map(inputKey)}::text[])
        WITH ORDINALITY AS given (id, key, position)`;
  }
  await noteWritten(
    tx,
    "split",
    USES.reduce((count, use) => count + cases[use].length, 0),
  );
}

/** `origin` goes into the audit event. */
export async function insertRun(
  tx: Tx,
  actor: Actor,
  { named, ...input }: NewRun,
  origin: { batchNumber?: number } = {},
): Promise<Run> {
  const { workspaceId } = actor;
  const { skillVersionId, datasetVersionId, method } = input;
  // This also locks the workspace's row, so no input can be sealed while this run assigns it to training.
  const { lastRun } = await tx.workspace.update({
    where: { id: workspaceId },
    data: { lastRun: { increment: 1 } },
  });
  const { config, cases, plan, cost, documents, baseline, rivalSkillIds, keptBack, edits } = await prepareRun(
    tx,
    actor,
    input,
    named,
  );
  const state = start(config, documents, baseline);
  const baselineVersionId = config.baseline === "version" ? input.baselineVersionId : undefined;
  const asked = {
    harness: input.tuning.harness,
    sandbox: input.tuning.sandbox,
    repeats: input.tuning.repeats,
  };

  const run = await tx.run.create({
    data: {
      workspaceId,
      number: lastRun,
      skillVersionId,
      datasetVersionId,
      method,
      config: { ...config, rivalSkillIds, baselineVersionId, asked, ...keptBack, review: edits?.review },
      plan: { ...plan, cost },
      models: Object.fromEntries(
        Object.entries(named.models).filter(([name]) => modelsOf(config).includes(name)),
      ),
      openedSealed: plan.opensSealed,
      createdById: actor.userId,
      ...stateColumns(state),
    },
  });
  await freezeSplit(tx, run, cases);
  await tx.candidate.createMany({
    data: [...startingCandidates(state), ...(edits?.candidates ?? [])].map((candidate) => ({
      ...rowsOf(run),
      ...candidate,
      epoch: 0,
    })),
  });
  await recordAudit(tx, actor, {
    action: "run.start",
    targetId: run.id,
    details: { number: run.number, ...origin },
  });
  return run;
}

/** Writes a queued run with its frozen split. The run does not start until it is sent to the scheduler. */
export function createRun(db: Db, actor: Actor, input: NewRun): Promise<Pick<Run, "id" | "number">> {
  return db.$transaction(async (tx) => {
    const { id, number } = await insertRun(tx, actor, input);
    return { id, number };
  });
}
