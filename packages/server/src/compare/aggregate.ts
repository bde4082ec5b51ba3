import type { Db } from "@whetstone/db";

import { findStoredCopies } from "../datasets/stored-copies";
import { copiesStamp } from "../datasets/wordings";
import { remembered, type Stamp } from "../remembered";
import { stampOf } from "../runs/find";
import { type Filter, LISTED, type ListedKey, type Pass, passOver } from "./pass";
import type { Sides } from "./sides";

type Aggregate = Omit<Pass, "lists"> & { page: ListedKey[] };

export type PageInput = { show: Filter; cursor?: string | undefined; limit: number };

/**
 * The cache stamp of a comparison. Finished runs never change, but rewording or copying a case can add to the inputs
 * that count as used.
 */
export async function stampOfSides(db: Db, sides: Sides): Promise<Stamp> {
  const stamps = sides.map(stampOf);
  if (stamps.includes(null)) return null;
  const where = {
    workspaceId: sides[0].workspaceId,
    runId: { in: sides.flatMap(({ makerIds }) => makerIds) },
  };
  return [...stamps, await db.spentInput.count({ where }), await copiesStamp(db, where.workspaceId)].join();
}

/** Computes the figures and one page of cases. The page has one extra row when another page follows. */
export async function aggregate(
  db: Db,
  sides: Sides,
  { show, cursor = "", limit }: PageInput,
): Promise<Aggregate> {
  await findStoredCopies(db, sides[0].workspaceId);
  const stamp = await stampOfSides(db, sides);
  const subjects = sides.map(({ id, makerIds }) => [id, makerIds]);
  const passFrom = (start: string): Promise<Pass> =>
    remembered(stamp, ["comparison", subjects, start], () => passOver(db, sides, start));
  const onPage = (list: ListedKey[]): ListedKey[] =>
    list.filter(({ place }) => place > cursor).slice(0, limit + 1);
  const reaches = (list: ListedKey[]): boolean => list.length < LISTED || onPage(list).length > limit;

  const first = stamp === null ? null : await passFrom("");
  const { lists, ...figures } = first && reaches(first.lists[show]) ? first : await passFrom(cursor);
  return { ...figures, page: onPage(lists[show]) };
}
