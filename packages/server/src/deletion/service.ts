import type { Db, Tx } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { recordAudit } from "../audit/record";
import { findStoredCopies } from "../datasets/stored-copies";
import { ConflictError } from "../errors";
import { keepOpenings } from "../runs/openings";
import { announceSkillDeleted } from "../webhooks/events/skills";
import { lockWorkspace } from "../workspace/lock";
import { findRefusal } from "./refusal";
import { type Doomed, findDoomed, runsOf, type Target } from "./targets";

/** A dataset's runs can hold millions of rows. */
const TIMEOUT_MS = 10 * 60_000;

/**
 * Locks the rows to be deleted. Inserting a review, decision, version or piece of evidence takes a share lock on the
 * row that it refers to, so each either commits before these locks are held, or waits and then finds the row gone.
 */
async function lockRows(tx: Tx, { kind, id, workspaceId }: Doomed, runIds: string[]): Promise<void> {
  if (kind === "skill") {
    await tx.$executeRaw`SELECT FROM "Skill" WHERE "workspaceId" = ${workspaceId} AND id = ${id} FOR UPDATE`;
    await tx.$executeRaw`SELECT FROM "Review" WHERE "workspaceId" = ${workspaceId} AND "skillId" = ${id} FOR UPDATE`;
  }
  await tx.$executeRaw`
    SELECT FROM "Run" WHERE "workspaceId" = ${workspaceId} AND id = ANY (${runIds}::text[]) FOR UPDATE`;
}

/**
 * Records which cases the runs used and which sealed cases they opened, so that deleting a run does not make those
 * cases unseen again.
 */
async function rememberUse(tx: Tx, workspaceId: string, runIds: string[]): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "SpentInput" ("workspaceId", "runId", "inputKey")
    SELECT DISTINCT "workspaceId", "runId", "inputKey" FROM "RunCase"
    WHERE "workspaceId" = ${workspaceId} AND "runId" = ANY (${runIds}::text[]) AND use IN ('train', 'validation')
    ON CONFLICT DO NOTHING`;
  await keepOpenings(tx, workspaceId, runIds);
}

export function deleteTarget(db: Db, actor: Actor, target: Target): Promise<void> {
  const { workspaceId } = actor;
  async function remove(tx: Tx): Promise<void> {
    // No run can start, and no review be requested, until this ends.
    await lockWorkspace(tx, workspaceId);
    // Fingerprint the cases before deleting them, so that a later rewording can still be recognized as a copy.
    await findStoredCopies(tx, workspaceId);
    const doomed = await findDoomed(tx, workspaceId, target);
    const { kind, id, label, versions } = doomed;
    const runs = await runsOf(tx, doomed);
    const runIds = runs.map((run) => run.id);
    await lockRows(tx, doomed, runIds);
    const refusal = await findRefusal(tx, doomed, runIds);
    if (refusal) throw new ConflictError(refusal.message);

    await rememberUse(tx, workspaceId, runIds);
    await tx.run.deleteMany({ where: { workspaceId, id: { in: runIds } } });
    if (kind === "dataset") await tx.dataset.delete({ where: { workspaceId, id } });
    if (kind === "skill") await tx.skill.delete({ where: { workspaceId, id } });

    const runNumbers = runs.map((run) => run.number);
    const details = kind === "run" ? { label, number: runNumbers[0] } : { label, versions, runNumbers };
    await recordAudit(tx, actor, { action: `${kind}.delete`, targetId: id, details });
    if (kind === "skill") await announceSkillDeleted(tx, actor, { id, name: label });
  }
  return db.$transaction(remove, { timeout: TIMEOUT_MS });
}
