import type { AuditEvent, Db } from "@whetstone/db";

import { kindOf } from "./filter";

export type Details = Record<string, unknown>;

export type AuditTarget = {
  kind: string;
  id: string;
  /** Such as "support-router" or "run 3". Null when nothing names it. */
  label: string | null;
  /** The number of a run, a batch or a review. Null for other targets. */
  number: number | null;
  /** Whether it is still there to be opened. */
  exists: boolean;
};

type Known = { id: string; name: string | null; number: number | null };

/** Finds the targets that still exist, of any kind. Ids are random, so no id is in two tables. */
function findLiving(db: Db, workspaceId: string, ids: string[]): Promise<Known[]> {
  return db.$queryRaw<Known[]>`
    SELECT id, name, number FROM (
      SELECT "workspaceId", id, name, NULL::int AS number FROM "Skill"
      UNION ALL SELECT "workspaceId", id, name, NULL FROM "Dataset"
      UNION ALL SELECT "workspaceId", id, name, NULL FROM "Connection"
      UNION ALL SELECT "workspaceId", id, name, NULL FROM "Webhook"
      UNION ALL SELECT "workspaceId", id, name, NULL FROM "ApiKey" WHERE "revokedAt" IS NULL
      UNION ALL SELECT "workspaceId", id, NULL, number FROM "Run"
      UNION ALL SELECT "workspaceId", id, NULL, number FROM "Review"
      UNION ALL SELECT "workspaceId", id, NULL, number FROM "Batch"
      UNION ALL SELECT m."workspaceId", u.id, u.name, NULL FROM "Member" m JOIN "User" u ON u.id = m."userId"
    ) things WHERE "workspaceId" = ${workspaceId} AND id = ANY (${ids}::text[])`;
}

/** Finds the last name that the log recorded for each deleted target. A deletion's event always records one. */
function findRemembered(db: Db, workspaceId: string, ids: string[]): Promise<Omit<Known, "number">[]> {
  return db.$queryRaw<Omit<Known, "number">[]>`
    SELECT DISTINCT ON ("targetId") "targetId" AS id, coalesce(details->>'label', details->>'name') AS name
    FROM "AuditEvent" e
    WHERE "workspaceId" = ${workspaceId} AND "targetId" = ANY (${ids}::text[])
      AND coalesce(details->>'label', details->>'name') IS NOT NULL
    ORDER BY "targetId", e.id DESC`;
}

function ownName({ label, name }: Details): string | undefined {
  return [label, name].find((value): value is string => typeof value === "string" && value !== "");
}

/**
 * Returns a function that gives an event's target. It uses the name from the time of the event, if the event recorded
 * one.
 */
export async function findTargets(
  db: Db,
  workspaceId: string,
  events: readonly AuditEvent[],
): Promise<(event: AuditEvent) => AuditTarget> {
  const ids = [...new Set(events.map((event) => event.targetId))];
  const living = new Map((await findLiving(db, workspaceId, ids)).map((row) => [row.id, row]));
  const gone = ids.filter((id) => !living.has(id));
  const remembered = new Map((await findRemembered(db, workspaceId, gone)).map(({ id, name }) => [id, name]));

  return ({ action, targetId: id, details: json }) => {
    const [kind, details, now] = [kindOf(action), json as Details, living.get(id)];
    const numbered = (kind === "run" || kind === "review") && typeof details.number === "number";
    const number = now?.number ?? (numbered ? Number(details.number) : null);
    const name = ownName(details) ?? now?.name ?? remembered.get(id) ?? null;
    return {
      kind,
      id,
      label: number === null ? name : `${kind} ${number}`,
      number,
      exists: now !== undefined,
    };
  };
}
