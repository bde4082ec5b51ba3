import type { CaseUse, Score } from "@whetstone/core";
import type { Db } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { EXAMPLE_DATASET, EXAMPLE_SKILL } from "../example/import";
import { HEADING, type RunHeading, toHeading } from "../runs/heading";
import { listRuns } from "../runs/list";
import { ACTIVE } from "../runs/stored";

const RUNS_SHOWN = 5;
const SKILLS_SHOWN = 50;

type LiveSkill = {
  id: string;
  name: string;
  liveVersion: number | null;
  /** The live version's own score in the latest run that gave it one, never that of a candidate. */
  measured: {
    runNumber: number;
    score: Score;
    scoredOn: CaseUse;
    targets: string[];
    dataset: { name: string; version: number };
  } | null;
};

type Overview = {
  /** The example's skill, dataset and runs count only as `example`. */
  has: Record<"connection" | "skill" | "dataset" | "run" | "example", boolean>;
  active: { items: RunHeading[]; nextCursor: number | null };
  /** The latest runs that are not active. */
  recent: RunHeading[];
  skills: LiveSkill[];
  skillCount: number;
};

function liveSkills(db: Db, workspaceId: string): Promise<LiveSkill[]> {
  return db.$queryRaw<LiveSkill[]>`
    SELECT s.id, s.name, live.number AS "liveVersion", (
      SELECT jsonb_build_object(
        'runNumber', r.number, 'score', r.score->'original', 'scoredOn',
        CASE WHEN r.method IS NULL THEN 'measured' WHEN r.score ? 'sealed' THEN 'sealed'
          WHEN r.plan->'sizes'->>'validation' = '0' THEN 'train' ELSE 'validation' END,
        'targets', r.config->'targets', 'dataset', jsonb_build_object('name', d.name, 'version', v.number))
      FROM "Run" r JOIN "DatasetVersion" v ON v.id = r."datasetVersionId" JOIN "Dataset" d ON d.id = v."datasetId"
      WHERE r."workspaceId" = ${workspaceId} AND r."skillVersionId" = live.id
        AND r.score->'original'->>'mean' IS NOT NULL
      ORDER BY r.number DESC LIMIT 1
    ) AS measured
    FROM "Skill" s LEFT JOIN "SkillVersion" live ON live.id = s."liveVersionId"
    WHERE s."workspaceId" = ${workspaceId} ORDER BY s.name LIMIT ${SKILLS_SHOWN}`;
}

export async function getOverview(db: Db, actor: Actor): Promise<Overview> {
  const where = { workspaceId: actor.workspaceId };
  // Active runs are read first. Home stops refreshing when there is none, so the rest must not be older.
  const active = await listRuns(db, actor, {
    status: "active",
    sort: "number",
    direction: "desc",
    limit: RUNS_SHOWN,
  });
  const [connections, skillCount, datasets, examples, skills, stopped] = await Promise.all([
    db.connection.count({ where }),
    db.skill.count({ where }),
    db.dataset.count({ where: { ...where, NOT: EXAMPLE_DATASET } }),
    db.skill.count({ where: { ...where, ...EXAMPLE_SKILL } }),
    liveSkills(db, actor.workspaceId),
    db.run.findMany({
      where: { ...where, status: { notIn: [...ACTIVE] } },
      orderBy: { number: "desc" },
      select: HEADING,
      take: RUNS_SHOWN,
    }),
  ]);
  const ownRun = await db.run.findFirst({
    where: {
      ...where,
      NOT: { skillVersion: { skill: EXAMPLE_SKILL }, datasetVersion: { dataset: EXAMPLE_DATASET } },
    },
    select: { id: true },
  });
  return {
    has: {
      connection: connections > 0,
      skill: skillCount > examples,
      dataset: datasets > 0,
      run: ownRun !== null,
      example: examples > 0,
    },
    active,
    recent: stopped.map(toHeading),
    skills,
    skillCount,
  };
}
