import type { Prisma } from "@whetstone/db";
import { z } from "zod";

import { lookupField } from "../uploads/fields";
import { AUDIT_ACTIONS } from "./actions";

const DAY_MS = 24 * 60 * 60_000;

/** The part of an action before its dot, such as "review". */
export function kindOf(action: string): string {
  return action.split(".")[0] ?? "";
}

const CHOICES = new Set(Object.keys(AUDIT_ACTIONS).flatMap((action) => [action, kindOf(action)]));

const BAD_DAY = "That is not a date. Write one as 2025-01-31.";
// Postgres has no year 0, and the day after must have four digits too.
const day = z.iso.date(BAD_DAY).refine((text) => text >= "0001" && text < "9999", BAD_DAY);

export const filterSchema = z.object({
  /** A user's id. What their API keys did counts as theirs. */
  person: lookupField.optional(),
  action: z
    .string()
    .refine(
      (action) => CHOICES.has(action),
      'The log has no such action. Give one such as "review.approve", or all of a kind as "review".',
    )
    .optional(),
  /** Days in UTC, both included. */
  from: day.optional(),
  to: day.optional(),
});

export type Filter = z.output<typeof filterSchema>;

export function whereOf(
  workspaceId: string,
  { person, action, from, to }: Filter,
): Prisma.AuditEventWhereInput {
  return {
    workspaceId,
    actorId: person,
    action: action === undefined || action.includes(".") ? action : { startsWith: `${action}.` },
    createdAt: { gte: from && new Date(from), lt: to && new Date(Date.parse(to) + DAY_MS) },
  };
}
