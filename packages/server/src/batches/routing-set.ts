// A routing pass is a run, and a run needs a skill and a dataset. These gather them from the whole library.

import { type Case, countQuestions, findCopies, type ListedSkill } from "@whetstone/core";
import { mergeQueries, routingCases } from "@whetstone/core/routing";
import { type Db, Prisma, type Tx } from "@whetstone/db";

import { digestOf, insertCases, loadCases } from "../datasets/cases";
import { findStoredCopies } from "../datasets/stored-copies";
import { savePrints } from "../datasets/wordings";
import { noteWritten } from "../planner";
import { inputsWithCopies, sealedInputs } from "../runs/used-inputs";

const DATASET_NAME = "Routing queries of the library";

type RoutingSet = {
  library: ListedSkill[];
  cases: Case[];
  /** How many distinct queries are left out because some dataset has sealed them or a rewording of them. */
  sealed: number;
  /** The live version of the oldest skill. The run belongs to it, but does not read it. */
  skillVersionId: string | undefined;
};

type QueryRow = { skill: string; path: string; input: string; inputKey: string; shouldTrigger: boolean };

/** The live skills, and the distinct queries of the trigger datasets that are linked to them. */
export async function gatherRoutingSet(db: Db | Tx, workspaceId: string): Promise<RoutingSet> {
  await findStoredCopies(db, workspaceId);
  const skills = await db.skill.findMany({
    where: { workspaceId, liveVersionId: { not: null } },
    select: { name: true, liveVersion: { select: { id: true, description: true } } },
    orderBy: { createdAt: "asc" },
  });
  const cases = Prisma.sql`
    SELECT c.*, latest.skill, latest.path FROM (
      SELECT DISTINCT ON (d.id) v.id, s.name AS skill, d.name AS path
      FROM "Dataset" d JOIN "Skill" s ON s.id = d."skillId" JOIN "DatasetVersion" v ON v."datasetId" = d.id
      WHERE d."workspaceId" = ${workspaceId} AND d.kind = 'trigger' AND s."liveVersionId" IS NOT NULL
      ORDER BY d.id, v.number DESC
    ) latest JOIN "Case" c ON c."versionId" = latest.id`;
  const rows = await db.$queryRaw<QueryRow[]>`
    SELECT skill, path, input, "inputKey", details @> '{"shouldTrigger": true}' AS "shouldTrigger"
    FROM (${cases}) c ORDER BY skill, path, position`;
  const sealed = await inputsWithCopies(
    db,
    workspaceId,
    sealedInputs(workspaceId, cases),
    Prisma.sql`SELECT "inputKey" FROM (${cases}) c`,
  );
  return {
    library: skills.flatMap(({ name, liveVersion }) =>
      liveVersion?.description.trim() ? { name, description: liveVersion.description } : [],
    ),
    cases: routingCases(mergeQueries(rows.filter(({ inputKey }) => !sealed.has(inputKey)))),
    sealed: sealed.size,
    skillVersionId: skills[0]?.liveVersion?.id,
  };
}

async function generatedDatasetId(tx: Tx, workspaceId: string): Promise<string> {
  const found = await tx.dataset.findFirst({ where: { workspaceId, generated: true } });
  if (found) return found.id;
  let name = DATASET_NAME;
  for (let copy = 2; (await tx.dataset.count({ where: { workspaceId, name } })) > 0; copy += 1)
    name = `${DATASET_NAME} ${copy}`;
  return (await tx.dataset.create({ data: { workspaceId, name, kind: "trigger", generated: true } })).id;
}

/**
 * Stores the queries in the workspace's one generated dataset, which gains a version only when they have changed. Unlike
 * an import it seals none of them, since the datasets that they come from may train on them. The caller holds the
 * workspace's lock.
 */
export async function storeRoutingCases(
  tx: Tx,
  workspaceId: string,
  cases: readonly Case[],
): Promise<string> {
  const where = { workspaceId, datasetId: await generatedDatasetId(tx, workspaceId) };
  const latest = await tx.datasetVersion.findFirst({ where, orderBy: { number: "desc" } });
  const digests = (some: readonly Case[]): string => some.map(digestOf).join();
  if (latest && digests(await loadCases(tx, workspaceId, latest.id)) === digests(cases)) return latest.id;

  const { questions, prints } = findCopies(cases);
  const { id } = await tx.datasetVersion.create({
    data: {
      ...where,
      number: (latest?.number ?? 0) + 1,
      note: "Gathered by Measure all from the trigger datasets that are linked to live skills.",
      ...{ caseCount: cases.length, runnableCount: cases.length },
      questionCount: countQuestions(cases, questions),
      ...{ fileName: "", labels: [], warnings: [] },
    },
  });
  await insertCases(tx, workspaceId, id, cases, questions);
  await savePrints(tx, workspaceId, prints());
  await noteWritten(tx, "cases", cases.length);
  return id;
}
