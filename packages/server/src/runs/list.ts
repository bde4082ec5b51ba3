import { type Db, Prisma } from "@whetstone/db";
import { z } from "zod";

import type { Actor } from "../access/roles";
import { NotFoundError } from "../errors";
import { lookupField } from "../uploads/fields";
import { HEADING, type RunHeading, toHeading } from "./heading";
import { pageSizeSchema, runNumberSchema } from "./inputs";
import { ACTIVE } from "./stored";

const COLUMNS = { number: "number", score: "scoreMean", calls: "callsMade" } as const;

export const listSchema = z.object({
  skillId: lookupField.optional(),
  datasetId: lookupField.optional(),
  status: z.enum(["active", "paused", "failed", "cancelled", "done"]).optional(),
  sort: z.enum(["number", "score", "calls"]).default("number"),
  direction: z.enum(["asc", "desc"]).default("desc"),
  /** The number of the last run on the page before. */
  cursor: runNumberSchema.optional(),
  limit: pageSizeSchema,
});

type ListInput = z.infer<typeof listSchema>;

/** The runs that sort after the cursor's. Those with no score come last, and ties go newest first. */
async function after(
  db: Db,
  workspaceId: string,
  { cursor, sort, direction }: ListInput,
): Promise<Prisma.RunWhereInput> {
  if (cursor === undefined) return {};
  const column = COLUMNS[sort];
  const last = await db.run.findFirst({
    where: { workspaceId, number: cursor },
    select: { number: true, scoreMean: true, callsMade: true },
  });
  if (!last) return {};
  const tied = { [column]: last[column], AND: { number: { lt: cursor } } };
  if (last[column] === null) return tied;
  const beyond = { [column]: { [direction === "asc" ? "gt" : "lt"]: last[column] } };
  return { OR: [beyond, tied, ...(sort === "score" ? [{ scoreMean: null }] : [])] };
}

export async function listRuns(
  db: Db,
  { workspaceId }: Actor,
  input: ListInput,
): Promise<{ items: RunHeading[]; nextCursor: number | null }> {
  const { skillId, datasetId, status, sort, direction, limit } = input;
  if (skillId && (await db.skill.count({ where: { id: skillId, workspaceId } })) === 0)
    throw new NotFoundError("skill");
  if (datasetId && (await db.dataset.count({ where: { id: datasetId, workspaceId } })) === 0)
    throw new NotFoundError("dataset");
  const rows = await db.run.findMany({
    where: {
      workspaceId,
      skillVersion: skillId ? { skillId } : undefined,
      // A routing run is filed under a skill, but it is about the whole library.
      config: skillId ? { path: ["routes"], equals: Prisma.AnyNull } : undefined,
      datasetVersion: datasetId ? { datasetId } : undefined,
      status: status === "active" ? { in: [...ACTIVE] } : status,
      AND: await after(db, workspaceId, input),
    },
    orderBy: [
      sort === "score" ? { scoreMean: { sort: direction, nulls: "last" } } : { [COLUMNS[sort]]: direction },
      { number: "desc" },
    ],
    select: HEADING,
    take: limit + 1,
  });
  const items = rows.slice(0, limit).map(toHeading);
  return { items, nextCursor: rows.length > limit ? (items.at(-1)?.number ?? null) : null };
}
