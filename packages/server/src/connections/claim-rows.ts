import type { Db } from "@whetstone/db";

import type { Claim } from "./claims";

export type ConnectionKey = { id: string; workspaceId: string };

type Reading = { limit: number; now: number; claims: Claim[]; version: bigint };

/** Undefined once the connection is deleted. */
export async function readClaims(db: Db, { id, workspaceId }: ConnectionKey): Promise<Reading | undefined> {
  const [row] = await db.$queryRaw<Reading[]>`
    SELECT c.concurrency AS "limit", floor(extract(epoch FROM clock_timestamp()) * 1000)::float8 AS now,
      coalesce(p.claims, '[]') AS claims, coalesce(p.version, 0) AS version
    FROM "Connection" c LEFT JOIN "ConnectionPlaces" p ON p."connectionId" = c.id
    WHERE c.id = ${id} AND c."workspaceId" = ${workspaceId}`;
  return row;
}

/**
 * Returns false when another server has written since `version` was read. No lock is taken, so a stalled server blocks
 * nobody.
 */
export async function writeClaims(
  db: Db,
  { id, workspaceId }: ConnectionKey,
  claims: readonly Claim[],
  version: bigint,
): Promise<boolean> {
  const written = await db.$executeRaw`
    INSERT INTO "ConnectionPlaces" AS p ("connectionId", "workspaceId", claims, version)
    VALUES (${id}, ${workspaceId}, ${JSON.stringify(claims)}::jsonb, 1)
    ON CONFLICT ("connectionId") DO UPDATE SET claims = excluded.claims, version = p.version + 1
    WHERE p.version = ${version}`;
  return written === 1;
}
