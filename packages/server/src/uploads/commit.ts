import { z } from "zod";

/** The Git commit that a push came from, and whether the pushed files had changes that were not committed. */
export type Commit = { commit?: string | undefined; dirty?: boolean | undefined };

export const commitFields = {
  commit: z
    .string()
    .regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/, "The commit must be its whole hash.")
    .optional(),
  dirty: z.stringbool().optional(),
};
