import { type Case, chooseSealed, findCopies } from "@whetstone/core";
import { type Db, Prisma, queryDirect, type Tx } from "@whetstone/db";

import { trainedInputs, usedInputs } from "../runs/used-inputs";
import { findStoredCopies } from "./stored-copies";
import { addCopies, isAmong, relatedPrints } from "./wordings";

type Marks = {
  /** The keys of the dataset's sealed inputs (its "marks") once these cases are saved. */
  all: Set<string>;
  /** The marks that this save adds. */
  added: string[];
  /** The inputs that a run has trained or selected on, and their copies. */
  trained: Set<string>;
};

/**
 * Chooses which inputs to seal. Call it before the cases are saved. `datasetId` is undefined for a dataset that does
 * not exist yet.
 */
export async function planMarks(
  db: Db | Tx,
  workspaceId: string,
  datasetId: string | undefined,
  cases: readonly Case[],
): Promise<Marks> {
  await findStoredCopies(db, workspaceId);
  const copies = findCopies(cases);
  const own = copies.prints();
  const prints = [...own, ...(await relatedPrints(db, workspaceId, own))];
  const isKnown = isAmong("inputKey", new Set(prints.map(({ inputKey }) => inputKey)));
  const rows = await queryDirect<{ inputKey: string; fact: string }>(
    db,
    Prisma.sql`
    SELECT DISTINCT * FROM (
      SELECT "inputKey", 'used' AS fact FROM (${usedInputs(workspaceId)}) used
      UNION ALL SELECT "inputKey", 'trained' FROM (${trainedInputs(workspaceId)}) trained
      UNION ALL SELECT "inputKey", 'sealed' FROM (${await markedInputs(db, workspaceId)}) marked
    ) facts WHERE ${isKnown}`,
  );
  const withFact = (fact: string): Set<string> =>
    addCopies(new Set(rows.flatMap((row) => (row.fact === fact ? row.inputKey : []))), prints);

  const select = { inputKey: true };
  const marks = datasetId ? await db.sealedMark.findMany({ where: { workspaceId, datasetId }, select }) : [];
  const marked = new Set(marks.map((row) => row.inputKey));
  const history = { marked, used: withFact("used"), sealedBefore: withFact("sealed") };
  const added = chooseSealed(cases, copies.questions, history);
  return { all: new Set([...marked, ...added]), added, trained: withFact("trained") };
}

/**
 * Selects the `inputKey` of each mark in the workspace, apart from those of one dataset. It leaves out a mark whose
 * case has an unsealed copy in its dataset's latest version, since there is nothing left to protect.
 */
export async function markedInputs(db: Db | Tx, workspaceId: string, apartFrom = ""): Promise<Prisma.Sql> {
  const versions = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM (
      SELECT DISTINCT ON ("datasetId") * FROM "DatasetVersion"
      WHERE "workspaceId" = ${workspaceId} AND "datasetId" <> ${apartFrom} ORDER BY "datasetId", number DESC
    ) latest WHERE "questionCount" < "caseCount"`;
  const exposed = versions.map(
    ({ id }) => Prisma.sql`SELECT "inputKey" FROM (${exposedCases(workspaceId, id)}) exposed`,
  );
  const marks = Prisma.sql`
    SELECT "inputKey" FROM "SealedMark" WHERE "workspaceId" = ${workspaceId} AND "datasetId" <> ${apartFrom}`;
  return Prisma.join([marks, ...exposed], " EXCEPT ALL ");
}

export async function insertMarks(
  tx: Tx,
  workspaceId: string,
  datasetId: string,
  inputKeys: readonly string[],
): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "SealedMark" ("workspaceId", "datasetId", "inputKey")
    SELECT ${workspaceId}, ${datasetId}, unnest(${inputKeys}::text[])`;
}

/** Core's `isRunnable`, for a row of "Case" named `c`. */
const RUNNABLE = Prisma.sql`(c.details->'shouldTrigger' IS NOT NULL
  OR (c.details->'unsupported' IS NULL AND c.details @? '$.checks[*] ? (!exists(@.weight) || @.weight > 0)'))`;

const runnableIn = (workspaceId: string, versionId: string): Prisma.Sql =>
  Prisma.sql`c."workspaceId" = ${workspaceId} AND c."versionId" = ${versionId} AND ${RUNNABLE}`;

const marksOf = (versionId: string): Prisma.Sql =>
  Prisma.sql`SELECT m."inputKey" FROM "SealedMark" m JOIN "DatasetVersion" v USING ("datasetId") WHERE v.id = ${versionId}`;

/** Selects the `position` and `inputKey` of each sealed case that has an unsealed copy, as core's `separateSealed` does. */
export function exposedCases(workspaceId: string, versionId: string): Prisma.Sql {
  return Prisma.sql`
    SELECT position, "inputKey" FROM (
      SELECT *, bool_and(sealed) OVER (PARTITION BY question COLLATE "C") AS whole FROM (
        SELECT position, "inputKey", question, bool_or(chosen) OVER (PARTITION BY "inputKey" COLLATE "C") AS sealed
        FROM (
          SELECT c.position, c."inputKey", c.question, c.details @> '{"split": "sealed"}' AS chosen FROM "Case" c
          WHERE c.question IS NOT NULL AND ${runnableIn(workspaceId, versionId)}
          UNION ALL SELECT NULL, "inputKey", NULL, true FROM (${marksOf(versionId)}) marks
        ) facts
      ) cases WHERE position IS NOT NULL
    ) questions WHERE sealed AND NOT whole`;
}

/**
 * Selects the `position` and `question` of each case that no run trains on: its input has a mark, or its author
 * sealed a case with that input. It is never stored, since a later version can add marks.
 */
export function sealedCases(workspaceId: string, versionId: string): Prisma.Sql {
  const runnable = runnableIn(workspaceId, versionId);
  return Prisma.sql`
    SELECT c.position, coalesce(c.question, c."inputKey") AS question FROM "Case" c
    WHERE ${runnable} AND c."inputKey" IN (
      ${marksOf(versionId)}
      UNION ALL SELECT c."inputKey" FROM "Case" c WHERE ${runnable} AND c.details->>'split' = 'sealed')`;
}
