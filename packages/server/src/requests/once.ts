import { hashOf } from "@whetstone/core";
import type { Prisma, Tx } from "@whetstone/db";
import { z } from "zod";

import type { Actor } from "../access/roles";

const KEPT_MS = 7 * 24 * 60 * 60_000;

const error = "A request key must have from 1 to 200 characters.";

/** Any text that the client makes up, and sends again when it repeats the request. */
export const requestKeyField = z.string(error).min(1, error).max(200, error).optional();

export type Keyed = { requestKey?: string | undefined };

/**
 * Makes a change once, however often its request arrives: after a double click, or after a reply that was lost.
 * A repeat has the same person, action, key and input, and gets the first one's result. The record commits with the
 * change, so a request that failed can be sent again. A request with no key is always a new one.
 */
export async function once<Result extends Prisma.InputJsonObject>(
  tx: Tx,
  { workspaceId, userId }: Actor,
  action: string,
  input: Keyed,
  change: () => Promise<Result>,
): Promise<Result> {
  if (input.requestKey === undefined) return change();
  const request = { workspaceId, hash: hashOf(userId, action, JSON.stringify(input)) };
  const where = { workspaceId_hash: request };
  // Postgres holds a repeat at this insert until the first request's transaction has ended.
  const { count } = await tx.settledRequest.createMany({ data: request, skipDuplicates: true });
  if (count === 0) return (await tx.settledRequest.findUniqueOrThrow({ where })).result as Result;
  const result = await change();
  await tx.settledRequest.update({ where, data: { result } });
  await tx.settledRequest.deleteMany({
    where: { workspaceId, createdAt: { lt: new Date(Date.now() - KEPT_MS) } },
  });
  return result;
}
