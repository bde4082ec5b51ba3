import { goOn, limitReached, type NewLimits, opensSealed, type RunCases } from "@whetstone/core";
import { Prisma, type Run, type Tx } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { recordAudit } from "../audit/record";
import { ConflictError } from "../errors";
import { noteWritten } from "../planner";
import { readSpent } from "../workflow/journal-rows";
import { CALLS_ONLY } from "./counted-calls";
import { type FoundRun, rowsOf } from "./find";
import { plannedColumns } from "./stored";

/** The tables whose rows belong to a run and have no id of their own. */
const TABLES = ["RunCase", "Epoch", "Candidate", "Trial", "EarlierTrial", "JudgeMark"] as const;

async function copyRows(tx: Tx, from: FoundRun, to: Run): Promise<void> {
  const own = Prisma.sql`t."workspaceId" = ${from.workspaceId} AND t."runId" = ${from.id}`;
  const moved = Prisma.sql`jsonb_build_object('runId', ${to.id}::text)`;
  for (const name of TABLES) {
    const table = Prisma.raw(`"${name}"`);
    const count = await tx.$executeRaw`
      INSERT INTO ${table} SELECT copy.* FROM ${table} t, jsonb_populate_record(t, ${moved}) copy WHERE ${own}`;
    if (name === "RunCase") await noteWritten(tx, "split", count);
  }
  // Calls are listed in id order, so the copies get their ids in the same order.
  const calls = await tx.$executeRaw`
    INSERT INTO "Call" SELECT copy.*
    FROM (SELECT t AS call, nextval('"Call_id_seq"') AS id FROM "Call" t WHERE ${own} ORDER BY t.id) old,
      jsonb_populate_record(old.call, ${moved} || jsonb_build_object('id', old.id)) copy`;
  await noteWritten(tx, "journal", calls);
}

/**
 * Continues a run that ended at a limit, in a new run that starts as its copy. The finished run stays unchanged,
 * because a review may cite it and servers cache it. A second verdict therefore counts as opening the sealed cases
 * again, and cannot hide the first verdict. The caller holds the workspace's lock.
 */
export async function continueRun(
  tx: Tx,
  actor: Actor,
  run: FoundRun,
  cases: RunCases,
  limits: NewLimits,
): Promise<Run> {
  const { workspaceId, number, state } = run;
  if (limitReached(state) === null) {
    throw new ConflictError(`Run ${number} finished within its limits, so there is nothing to resume.`);
  }
  const later = await tx.run.findFirst({
    where: { workspaceId, continues: number },
    select: { number: true },
  });
  if (later)
    throw new ConflictError(`Run ${number} has been resumed already, as run ${later.number}. Open that run.`);

  const recorded = state.config.method === null ? {} : { epoch: { lte: state.epoch } };
  const resumed = goOn({ ...run, config: state.config, cases }, limits, {
    hasBaseline: (await tx.epoch.count({ where: rowsOf(run) })) > 0,
    calls: await tx.call.count({ where: { ...rowsOf(run), ...recorded, ...CALLS_ONLY } }),
    usd: (await readSpent(tx, rowsOf(run))).usd,
  });
  const { lastRun } = await tx.workspace.update({
    where: { id: workspaceId },
    data: { lastRun: { increment: 1 } },
  });
  const { skillVersionId, datasetVersionId, method, models, callsMade } = run;
  const { callsLost, requestsTimedOut, requestsDropped, lostUsd } = run;
  const copy = await tx.run.create({
    data: {
      ...{ workspaceId, skillVersionId, datasetVersionId, method, models, callsMade },
      ...{ callsLost, requestsTimedOut, requestsDropped, lostUsd },
      ...plannedColumns(run, resumed),
      number: lastRun,
      continues: number,
      openedSealed: run.plan.opensSealed || opensSealed(resumed.state),
      createdById: actor.userId,
    },
  });
  await copyRows(tx, run, copy);
  await recordAudit(tx, actor, {
    action: "run.start",
    targetId: copy.id,
    details: { number: copy.number, continues: number },
  });
  return copy;
}
