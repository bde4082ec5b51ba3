import type { CaseKind } from "@whetstone/core";
import { type Db, Prisma, queryDirect } from "@whetstone/db";

/** A dataset that is linked to a skill. */
export type Suite = { id: string; name: string; kind: CaseKind };

export type LiveSkill = {
  id: string;
  name: string;
  versionId: string;
  version: number;
  description: string;
  /** Changes when files are purged from the version. */
  contentHash: string;
  /** A run has made one of its versions, so some cases may have tuned it. */
  wasTuned: boolean;
  suites: Suite[];
};

/** In name order. */
export function liveSkills(db: Db, workspaceId: string): Promise<LiveSkill[]> {
  return queryDirect<LiveSkill>(
    db,
    Prisma.sql`
    WITH suites AS MATERIALIZED (
      SELECT "skillId", json_agg(json_build_object('id', id, 'name', name, 'kind', kind) ORDER BY name) AS list
      FROM "Dataset" WHERE "workspaceId" = ${workspaceId} AND "skillId" IS NOT NULL GROUP BY "skillId")
    SELECT s.id, s.name, v.id AS "versionId", v.number AS version, v.description,
      coalesce(v."remainingHash", v."contentHash") AS "contentHash", coalesce(suites.list, '[]') AS suites,
      EXISTS (SELECT FROM "SkillVersion" WHERE "skillId" = s.id AND "fromRunId" IS NOT NULL) AS "wasTuned"
    FROM "Skill" s JOIN "SkillVersion" v ON v.id = s."liveVersionId" LEFT JOIN suites ON suites."skillId" = s.id
    WHERE s."workspaceId" = ${workspaceId} ORDER BY s.name`,
  );
}
