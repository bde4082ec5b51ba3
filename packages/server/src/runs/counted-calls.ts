import { Prisma } from "@whetstone/db";

// An agent's episode is a row of "Call" beside its turns, and repeats their tokens. Every count and sum leaves it out.

/** An SQL condition that is true when a row of "Call" is a call. */
export const IS_CALL = Prisma.sql`part IS DISTINCT FROM 'episode'`;

/** The same condition, as a Prisma filter. */
export const CALLS_ONLY: Prisma.CallWhereInput = { OR: [{ part: null }, { part: "turn" }] };

/** An SQL condition that is true when the turn `c` belongs to an episode that has an answer. */
export const HAS_EPISODE = Prisma.sql`EXISTS (
  SELECT FROM "Call" e WHERE e."runId" = c."runId" AND e.key = split_part(c.key, ':', 1) AND e.status = 'answered')`;
