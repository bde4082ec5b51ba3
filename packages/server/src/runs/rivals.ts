import { InputError, type ListedSkill, type WantedQuery } from "@whetstone/core";
import { type Db, Prisma, type Tx } from "@whetstone/db";

import { withCopies } from "../datasets/wordings";
import { NotFoundError } from "../errors";
import { sealedInputs } from "./used-inputs";

/** The named skills, or else all that are live, each with its live description. A skill is never its own rival. */
export async function findRivals(
  tx: Db | Tx,
  workspaceId: string,
  skillId: string | undefined,
  ids: string[] | undefined,
): Promise<(ListedSkill & { id: string })[]> {
  const skills = await tx.skill.findMany({
    where: { workspaceId, ...(ids ? { id: { in: ids } } : { liveVersionId: { not: null } }) },
    select: { id: true, name: true, liveVersion: { select: { description: true } } },
    orderBy: { name: "asc" },
  });
  if (ids && skills.length < new Set(ids).size) throw new NotFoundError("rival skill");
  return skills
    .filter(({ id }) => id !== skillId)
    .map(({ id, name, liveVersion }) => {
      if (liveVersion) return { id, name, description: liveVersion.description };
      throw new InputError(`The skill "${name}" has no live version, so it cannot be a rival. Leave it out.`);
    });
}

/** Far more of one dataset's queries than a run takes, and few enough to read for 200 rivals. */
const MOST_OF_DATASET = 200;

/**
 * The queries that these skills are for, from the latest version of each trigger dataset that is linked to one. A rival's
 * query is left out if any dataset has sealed it or a rewording of it. Those of `ownId` only keep a query from being used.
 */
export async function findWantedQueries(
  tx: Db | Tx,
  workspaceId: string,
  ownId: string | undefined,
  rivalIds: readonly string[],
): Promise<WantedQuery[]> {
  const versions = await tx.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT ON (d.id) v.id FROM "Dataset" d JOIN "DatasetVersion" v ON v."datasetId" = d.id
    WHERE d."workspaceId" = ${workspaceId} AND d.kind = 'trigger'
      AND (d."skillId" = ANY (${rivalIds}::text[]) OR d."skillId" = ${ownId ?? ""})
    ORDER BY d.id, v.number DESC`;
  if (versions.length === 0) return [];
  const cases = Prisma.sql`
    SELECT * FROM "Case" WHERE "workspaceId" = ${workspaceId} AND "versionId" = ANY (${versions.map(({ id }) => id)}::text[])`;
  const sealed = sealedInputs(workspaceId, cases);
  return tx.$queryRaw<WantedQuery[]>`
    SELECT skill, input FROM (
      SELECT s.id, s.name AS skill, c.input, row_number() OVER (PARTITION BY d.id ORDER BY c."inputKey") AS place
      FROM (${cases}) c JOIN "DatasetVersion" v ON v.id = c."versionId"
      JOIN "Dataset" d ON d.id = v."datasetId" JOIN "Skill" s ON s.id = d."skillId"
      WHERE c.details @> '{"shouldTrigger": true}' AND (s.id = ${ownId ?? ""}
        OR c."inputKey" NOT IN (SELECT "inputKey" FROM (${withCopies(workspaceId, sealed)}) copies))
    ) wanted WHERE place <= ${MOST_OF_DATASET} OR id = ${ownId ?? ""} ORDER BY skill, input`;
}
