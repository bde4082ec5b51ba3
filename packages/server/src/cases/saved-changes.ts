import type { Db, SavedChange, Tx } from "@whetstone/db";
import { z } from "zod";

import { lookupField } from "../uploads/fields";
import type { DatasetKey } from "./drafts";

/** The page makes up both. `key` stays while the change is about one case, and `stamp` changes with each revision. */
export const identitySchema = z.object({ key: lookupField, stamp: lookupField });
export type Identity = z.output<typeof identitySchema>;

export type Outcome = Identity & Pick<SavedChange, "caseId" | "digest">;

/** What earlier saves made of the changes that have these keys. */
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
