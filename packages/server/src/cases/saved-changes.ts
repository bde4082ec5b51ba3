import type { Db, SavedChange, Tx } from "@whetstone/db";
import { z } from "zod";

import { lookupField } from "../uploads/fields";
import type { DatasetKey } from "./drafts";

/**
 * Identifies an unsaved change. The page generates both values: `key` stays the same when the change is revised, and
 * `stamp` is new each time.
 */
export const identitySchema = z.object({ key: lookupField, stamp: lookupField });
export type Identity = z.output<typeof identitySchema>;

export type Outcome = Identity & Pick<SavedChange, "caseId" | "digest">;

/** Finds the changes with these keys that earlier saves have already applied. */
export async function savedChanges(
  db: Db | Tx,
  where: DatasetKey,
  keys: string[],
): Promise<Map<string | undefined, SavedChange>> {
  const rows = await db.savedChange.findMany({ where: { ...where, key: { in: keys } } });
  return new Map(rows.map((row) => [row.key, row]));
}

export async function recordChanges(
  tx: Tx,
  where: DatasetKey,
  versionId: string,
  outcomes: readonly Outcome[],
): Promise<void> {
  await tx.savedChange.deleteMany({ where: { ...where, key: { in: outcomes.map(({ key }) => key) } } });
  const data = outcomes.map((outcome) => ({ ...where, ...outcome, versionId }));
  await tx.savedChange.createMany({ data, skipDuplicates: true });
}
