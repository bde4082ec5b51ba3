import { judgeKey } from "@whetstone/core";
import type { Db, Tx } from "@whetstone/db";

type Ids = { runId: string; workspaceId: string };

const SET_ASIDE = ":unread:";

/**
 * Frees the keys of the judge's replies that gave no verdict in this epoch, so that a resumed run asks again.
 * The calls stay, under other keys: they were paid for, and their replies show what went wrong.
 */
export async function setAsideUnreadReplies(
  tx: Tx,
  { runId, workspaceId }: Ids,
  epoch: number,
): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Call" c SET key = c.key || ${SET_ASIDE}::text || c.id FROM "Trial" t
    WHERE t."workspaceId" = ${workspaceId} AND t."runId" = ${runId} AND t.epoch = ${epoch} AND t.score IS NULL
      AND c."runId" = t."runId" AND c.status = 'answered'
      AND c.key IN (t."callKey" || ${judgeKey("", 1)}::text, t."callKey" || ${judgeKey("", 2)}::text)`;
}

export function countSetAside(db: Db, { runId, workspaceId }: Ids): Promise<number> {
  return db.call.count({ where: { runId, workspaceId, role: "judge", key: { contains: SET_ASIDE } } });
}
