import type { ModelScore } from "@whetstone/core";
import { isEarlier } from "@whetstone/core/rules";
import { type Db, Prisma, queryDirect } from "@whetstone/db";

import { wholePass } from "../planner";
import { rememberedEach } from "../remembered";
import { caveatsOf, type Source } from "./source";

/** How far back a suite's runs are read. A model that none of these used is taken to be retired. */
const RUNS_READ = 20;

type Listed = {
  id: string;
  fence: number;
  runNumber: number;
  finishedAt: Date;
  rules: number;
  datasetId: string;
  datasetVersionId: string;
  skillVersionId: string;
  isLive: boolean;
  hasLatestCases: boolean;
};

/** What is read from a run's JSON. */
type Facts = {
  targets: string[];
  repeats: number;
  cases: number;
  routes: boolean;
  /** A limit ended it. */
  cutShort: boolean;
  hasScore: boolean;
  optimistic: boolean;
  againstNoSkill: boolean;
  hashes: Record<"before" | "after", string>;
  /** Only on a trigger set. */
  queries: ModelScore[] | null;
};

export type SuiteRun = Listed & Facts & Source;

/** Only versions that are live or were so count. The others are proposals, such as those of pull requests. */
function listRuns(db: Db, workspaceId: string): Promise<Listed[]> {
  return wholePass<{ runs: (Omit<Listed, "finishedAt"> & { finishedAt: string })[] | null }[]>(
    db,
    Prisma.sql`
    WITH latest AS (
      SELECT "datasetId", max(number) AS number FROM "DatasetVersion" WHERE "workspaceId" = ${workspaceId} GROUP BY 1),
    runs AS (
      SELECT r.id, r.fence, r.number AS "runNumber", r."finishedAt", r.rules, d.id AS "datasetId", r."datasetVersionId",
        r."skillVersionId", dv.number = latest.number AS "hasLatestCases",
        v.id = live.id OR (d.kind = 'trigger' AND v.description = live.description) AS "isLive",
        row_number() OVER (PARTITION BY d.id ORDER BY v.id = live.id DESC, r.number DESC) AS place
      FROM "Run" r JOIN "DatasetVersion" dv ON dv.id = r."datasetVersionId" JOIN "Dataset" d ON d.id = dv."datasetId"
        JOIN latest ON latest."datasetId" = d.id
        JOIN "SkillVersion" v ON v.id = r."skillVersionId" AND v."skillId" = d."skillId"
        JOIN "Skill" s ON s.id = d."skillId" JOIN "SkillVersion" live ON live.id = s."liveVersionId"
      WHERE r."workspaceId" = ${workspaceId} AND d."workspaceId" = ${workspaceId} AND dv."workspaceId" = ${workspaceId}
        AND r.status = 'done' AND r.method IS NULL
        AND (v.id = live.id OR v.id IN (SELECT "toVersionId" FROM "LiveChange" WHERE "workspaceId" = ${workspaceId})))
    SELECT json_agg(runs) AS runs FROM runs WHERE place <= ${RUNS_READ}`,
  ).then(([row]) => (row?.runs ?? []).map((run) => ({ ...run, finishedAt: new Date(run.finishedAt) })));
}

const DELETED: Facts = {
  ...{ targets: [], repeats: 0, cases: 0, routes: false, cutShort: false, hasScore: false },
  ...{ optimistic: false, againstNoSkill: false, hashes: { before: "", after: "" }, queries: null },
};

async function readFacts(db: Db, workspaceId: string, runs: Listed[]): Promise<(run: Listed) => Facts> {
  const rows = await queryDirect<Facts & { id: string }>(
    db,
    Prisma.sql`
    SELECT id, config->'targets' AS targets, config->'repeats' AS repeats, plan->'sizes'->'measured' AS cases,
      config ? 'routes' AS routes, state->>'stop' IN ('budget', 'cost') AS "cutShort", "scoreMean" IS NOT NULL AS "hasScore",
      plan ? 'optimistic' AS optimistic, config @> '{"baseline": "no-skill"}' AS "againstNoSkill",
      json_build_object('before', state->'original'->'hash', 'after', state->'best'->'hash') AS hashes,
      score->'original'->'queries'->'models' AS queries
    FROM "Run" WHERE "workspaceId" = ${workspaceId} AND id = ANY (${runs.map(({ id }) => id)}::text[])`,
  );
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ({ id }) => byId.get(id) ?? DELETED;
}

/** The latest finished runs that measured a skill on one of its own suites. */
export async function suiteRuns(db: Db, workspaceId: string): Promise<SuiteRun[]> {
  const runs = await rememberedEach(
    await listRuns(db, workspaceId),
    ({ id, fence }) => `run facts ${id} ${fence}`,
    (missing) => readFacts(db, workspaceId, missing),
  );
  return runs
    .filter(({ routes }) => !routes)
    .map((run) => ({
      ...run,
      caveats: caveatsOf({
        "not-live": !run.isLive,
        "earlier-rules": isEarlier(run.rules),
        "earlier-cases": !run.hasLatestCases,
        optimistic: run.optimistic,
      }),
    }));
}
