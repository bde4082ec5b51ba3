import type { Score } from "@whetstone/core";
import type { Db } from "@whetstone/db";

import type { Actor } from "../access/roles";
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
    onValidation: boolean;
    targets: string[];
    dataset: { name: string; version: number };
  } | null;
};

type Overview = {
  has: Record<"connection" | "skill" | "dataset" | "run", boolean>;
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
        'runNumber', r.number, 'score', r.score->'original', 'onValidation', r.method IS NOT NULL,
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
  const [connections, skillCount, datasets, skills, stopped] = await Promise.all([
    db.connection.count({ where }),
    db.skill.count({ where }),
    db.dataset.count({ where }),
    liveSkills(db, actor.workspaceId),
    db.run.findMany({
      where: { ...where, status: { notIn: [...ACTIVE] } },
      orderBy: { number: "desc" },
      select: HEADING,
      take: RUNS_SHOWN,
    }),
  ]);
  const run = active.items.length + stopped.length > 0;
  return {
    has: { connection: connections > 0, skill: skillCount > 0, dataset: datasets > 0, run },
    active,
    recent: stopped.map(toHeading),
    skills,
    skillCount,
  };
}
