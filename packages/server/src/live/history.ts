import { type Db, type LiveChangeKind, Prisma } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { NotFoundError } from "../errors";
import type { Checks } from "../reviews/checks/checks";
import { type VersionScore, versionScore } from "./score";

const PAGE = 20;

type Row = {
  place: number;
  kind: LiveChangeKind;
  note: string;
  actorName: string;
  createdAt: Date;
  reviewId: string | null;
  from: number | null;
  to: number;
  toVersionId: string;
  contentHash: string;
  measured: VersionScore | null;
};

type HistoryEntry = Omit<Row, "reviewId"> & {
  review: {
    number: number;
    title: string;
    verdict: Checks["verdict"]["verdict"];
    /** The version of the grading rules behind the verdict. Null when no run gave one. */
    rules: number | null;
    approvers: { name: string; selfApproved: boolean; changedText: boolean }[];
  } | null;
};

export type History = { liveVersionId: string | null; items: HistoryEntry[]; nextCursor: number | null };

/** Each time that a version went live, newest first. `place` counts them from 1, and is the cursor. */
export async function historyOf(
  db: Db,
  { workspaceId }: Actor,
  { skillId, cursor }: { skillId: string; cursor?: number | undefined },
): Promise<History> {
  const skill = await db.skill.findFirst({
    where: { workspaceId, id: skillId },
    select: { liveVersionId: true },
  });
  if (!skill) throw new NotFoundError("skill");
  const rows = await db.$queryRaw<Row[]>`
    SELECT c.place, c.kind::text, c.note, c."actorName", c."createdAt", c."reviewId", c."toVersionId",
      was.number AS from, v.number AS to, v."contentHash", (${versionScore(workspaceId, Prisma.sql`v.id`)}) AS measured
    FROM (
      SELECT *, row_number() OVER (ORDER BY id)::int AS place FROM "LiveChange"
      WHERE "workspaceId" = ${workspaceId} AND "skillId" = ${skillId}
    ) c JOIN "SkillVersion" v ON v.id = c."toVersionId" LEFT JOIN "SkillVersion" was ON was.id = c."fromVersionId"
    WHERE ${cursor === undefined ? Prisma.sql`true` : Prisma.sql`c.place < ${cursor}`}
    ORDER BY c.place DESC LIMIT ${PAGE}`;
  const reviews = await db.review.findMany({
    where: { workspaceId, id: { in: rows.flatMap(({ reviewId }) => reviewId ?? []) } },
    select: { id: true, number: true, title: true, approvalIds: true, decisions: { orderBy: { id: "asc" } } },
  });
  const items = rows.map(({ reviewId, ...row }): HistoryEntry => {
    const review = reviews.find(({ id }) => id === reviewId);
    const approvals = review?.decisions.filter(({ id }) => review.approvalIds.includes(id)) ?? [];
    const last = approvals.at(-1);
    if (!review || !last) return { ...row, review: null };
    const { verdict, decisive } = (last.shown as { checks: Checks }).checks.verdict;
    const approvers = approvals.map(({ userName, selfApproved, shown }) => ({
      name: userName,
      selfApproved,
      changedText: (shown as { changedText?: boolean }).changedText === true,
    }));
    const rules = decisive?.rules ?? null;
    return { ...row, review: { number: review.number, title: review.title, verdict, rules, approvers } };
  });
  const last = items.at(-1)?.place ?? 1;
  return { ...skill, items, nextCursor: last > 1 ? last : null };
}
