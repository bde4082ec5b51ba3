import type { Db, Prisma, ReviewStatus } from "@whetstone/db";
import { z } from "zod";

import type { Actor } from "../access/roles";
import { NotFoundError } from "../errors";
import { countSchema, pageSizeSchema } from "../runs/inputs";
import { lookupField } from "../uploads/fields";
import { approvalsOf, approversFor, type Policy, policyOf } from "./approvals";
import { isStale, UNDECIDED } from "./find";
import { unreadWorseResults } from "./late-results";

export const listSchema = z
  .object({
    show: z.enum(["waiting", "open", "closed", "all"]).default("all"),
    skillId: lookupField.optional(),
    /** The number of the last review on the page before. */
    cursor: countSchema.optional(),
    limit: pageSizeSchema,
  })
  .prefault({});

const SELECT = {
  ...{ number: true, title: true, status: true, revision: true, baseVersionId: true, createdAt: true },
  ...{ id: true, merge: true, requestedById: true, requestedByName: true },
  skill: { select: { id: true, name: true, liveVersionId: true } },
  decisions: { select: { kind: true, revision: true, userId: true }, orderBy: { id: "asc" } },
  _count: { select: { comments: true } },
} satisfies Prisma.ReviewSelect;

type Row = Prisma.ReviewGetPayload<{ select: typeof SELECT }>;

export type ReviewState = ReviewStatus | "stale" | "clashing";

export function stateOf(review: Parameters<typeof isStale>[0] & { merge: unknown }): ReviewState {
  if (review.merge && UNDECIDED.includes(review.status)) return "clashing";
  return isStale(review) ? "stale" : review.status;
}

type ReviewHeading = Pick<Row, "number" | "title" | "createdAt" | "requestedByName"> & {
  state: ReviewState;
  skill: { id: string; name: string };
  comments: number;
  waitsForMe: boolean;
  /** A run that found its text worse after this person had approved it, until they mark that as read. */
  worseRunNumber: number | null;
};

/** An open review waits for those who may approve it and have not. Any other undecided one waits for its author. */
function waitsFor({ userId }: Actor, row: Row, policy: Policy): boolean {
  if (!UNDECIDED.includes(row.status)) return false;
  if (stateOf(row) !== "open") return row.requestedById === userId;
  const { ids, needed } = approversFor(policy, row.requestedById);
  const approvers = approvalsOf(row.decisions, row.revision).map((approval) => approval.userId);
  // If the policy has been lowered so that there are already enough approvals, any approver can complete the review.
  const enough = ids.filter((id) => approvers.includes(id)).length >= needed;
  return ids.includes(userId) && (enough || !approvers.includes(userId));
}

export async function listReviews(
  db: Db,
  actor: Actor,
  { show, skillId, cursor, limit }: z.output<typeof listSchema>,
): Promise<{ items: ReviewHeading[]; nextCursor: number | null; total: number }> {
  const { workspaceId } = actor;
  if (skillId && (await db.skill.count({ where: { workspaceId, id: skillId } })) === 0) {
    throw new NotFoundError("skill");
  }
  const status = {
    waiting: {},
    open: { in: UNDECIDED },
    closed: { notIn: UNDECIDED },
    all: {},
  }[show];
  const where = { workspaceId, skillId: skillId || undefined, status };
  const policy = await policyOf(db, workspaceId);
  const worse = new Map(
    (await unreadWorseResults(db, actor)).map(({ reviewId, runNumber }) => [reviewId, runNumber]),
  );
  const waitsForMe = (row: Row): boolean => worse.has(row.id) || waitsFor(actor, row, policy);
  const mayWait = [{ status: { in: UNDECIDED } }, { id: { in: [...worse.keys()] } }];
  const query = { select: SELECT, orderBy: { number: "desc" } } as const;
  // Filter in memory: who a review waits for depends on the policy and its decisions, and few are undecided at once.
  const waiting =
    show === "waiting" &&
    (await db.review.findMany({ ...query, where: { ...where, OR: mayWait } })).filter(waitsForMe);
  const rows = waiting
    ? waiting.filter(({ number }) => cursor === undefined || number < cursor)
    : await db.review.findMany({ ...query, where: { ...where, number: { lt: cursor } }, take: limit + 1 });
  const items = rows.slice(0, limit).map(
    (row): ReviewHeading => ({
      ...{
        number: row.number,
        title: row.title,
        createdAt: row.createdAt,
        requestedByName: row.requestedByName,
      },
      state: stateOf(row),
      skill: { id: row.skill.id, name: row.skill.name },
      comments: row._count.comments,
      waitsForMe: waitsForMe(row),
      worseRunNumber: worse.get(row.id) ?? null,
    }),
  );
  return {
    items,
    nextCursor: rows.length > limit ? (items.at(-1)?.number ?? null) : null,
    total: waiting ? waiting.length : await db.review.count({ where }),
  };
}
