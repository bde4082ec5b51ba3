import { type Db, Prisma, queryDirect, type Tx } from "@whetstone/db";

import { withCopies } from "../datasets/wordings";

/**
 * Selects the `runId` and `inputKey` of every input that the workspace's runs, even deleted ones, used for
 * training or validation.
 */
export function usedInputs(workspaceId: string): Prisma.Sql {
  return Prisma.sql`
    SELECT "runId", "inputKey" FROM "RunCase" WHERE "workspaceId" = ${workspaceId} AND use IN ('train', 'validation')
    UNION ALL SELECT "runId", "inputKey" FROM "SpentInput" WHERE "workspaceId" = ${workspaceId}`;
}

/** Like `usedInputs`, but without the inputs that only a drafting model has seen. */
export function trainedInputs(workspaceId: string): Prisma.Sql {
  return Prisma.sql`SELECT * FROM (${usedInputs(workspaceId)}) used WHERE "runId" NOT LIKE 'drafting:%'`;
}

/** Selects each input that the workspace has marked as sealed, and each of these `cases` whose author sealed it. */
export function sealedInputs(workspaceId: string, cases: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    SELECT "inputKey" FROM "SealedMark" WHERE "workspaceId" = ${workspaceId}
    UNION SELECT "inputKey" FROM (${cases}) c WHERE details->>'split' = 'sealed'`;
}

/** The inputs that a query selects, and their copies. With `among`, only those that it also selects. */
export async function inputsWithCopies(
  db: Db | Tx,
  workspaceId: string,
  inputs: Prisma.Sql,
  among?: Prisma.Sql,
): Promise<Set<string>> {
  const rows = await queryDirect<{ inputKey: string }>(
    db,
    Prisma.sql`SELECT DISTINCT "inputKey" FROM (${withCopies(workspaceId, inputs)}) copies
      ${among ? Prisma.sql`INTERSECT ${among}` : Prisma.empty}`,
  );
  return new Set(rows.map(({ inputKey }) => inputKey));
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

/**
 * The inputs, with their copies, that were used for training or validation by these runs, or by the runs that made
 * these versions or their ancestors.
 */
export function seenInputs(
  db: Db | Tx,
  workspaceId: string,
  versionIds: readonly string[],
  runIds: readonly string[] = [],
): Promise<Set<string>> {
  const seen = Prisma.sql`
    SELECT "inputKey" FROM (${usedInputs(workspaceId)}) used
    WHERE "runId" IN (${runsBehind(versionIds)}) OR "runId" = ANY (${runIds}::text[])`;
  return inputsWithCopies(db, workspaceId, seen);
}
