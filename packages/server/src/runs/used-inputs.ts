import { type Db, Prisma, type Tx } from "@whetstone/db";

/** Selects the `runId` and `inputKey` of all that the workspace's runs trained or selected on, deleted ones too. */
export function usedInputs(workspaceId: string): Prisma.Sql {
  return Prisma.sql`
    SELECT "runId", "inputKey" FROM "RunCase" WHERE "workspaceId" = ${workspaceId} AND use IN ('train', 'validation')
    UNION ALL SELECT "runId", "inputKey" FROM "SpentInput" WHERE "workspaceId" = ${workspaceId}`;
}

/** Selects the id of each run that made these versions, or any that they descend from. */
export function runsBehind(versionIds: readonly string[]): Prisma.Sql {
  return Prisma.sql`
    WITH RECURSIVE line AS (
      SELECT "parentId", "carriedFromId", "fromRunId" FROM "SkillVersion" WHERE id = ANY (${versionIds}::text[])
      UNION SELECT v."parentId", v."carriedFromId", v."fromRunId"
      FROM "SkillVersion" v JOIN line ON v.id IN (line."parentId", line."carriedFromId")
    )
    SELECT "fromRunId" FROM line WHERE "fromRunId" IS NOT NULL`;
}

/** The inputs trained or selected on by these runs, and by those that made these versions or their forebears. */
export async function seenInputs(
  db: Db | Tx,
  workspaceId: string,
  versionIds: readonly string[],
  runIds: readonly string[] = [],
): Promise<Set<string>> {
  const rows = await db.$queryRaw<{ inputKey: string }[]>`
    SELECT DISTINCT "inputKey" FROM (${usedInputs(workspaceId)}) used
    WHERE "runId" IN (${runsBehind(versionIds)}) OR "runId" = ANY (${runIds}::text[])`;
  return new Set(rows.map(({ inputKey }) => inputKey));
}
