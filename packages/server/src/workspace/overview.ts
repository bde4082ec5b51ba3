import { type Db, Prisma } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { EXAMPLE_DATASET, EXAMPLE_SKILL } from "../example/import";
import { type VersionScore, versionScore } from "../live/score";
import { HEADING, type RunHeading, toHeading } from "../runs/heading";
import { listRuns } from "../runs/list";
import { ACTIVE } from "../runs/stored";

const RUNS_SHOWN = 5;
const SKILLS_SHOWN = 50;

type LiveSkill = {
  id: string;
  name: string;
  liveVersion: number | null;
  measured: VersionScore | null;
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
    SELECT s.id, s.name, live.number AS "liveVersion",
      (${versionScore(workspaceId, Prisma.sql`live.id`)}) AS measured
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
    db.dataset.count({ where: { ...where, generated: false, NOT: EXAMPLE_DATASET } }),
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
