import type { Case } from "@whetstone/core";
import type { Db } from "@whetstone/db";
import { z } from "zod";

import { digestOf, toCase } from "../datasets/cases";
import { type FoundVersion, findVersion } from "../datasets/queries";
import { NotFoundError } from "../errors";
import { lookupField } from "../uploads/fields";
import { idsAreKept } from "./kept-ids";
import { locate, type Seen } from "./locate";
import { identitySchema, savedChanges } from "./saved-changes";

/** An added case has neither `caseId` nor `digest`. */
const unsavedSchema = identitySchema.extend({
  /** The version that the user was looking at when they made the change. */
  datasetVersionId: lookupField,
  caseId: lookupField.optional(),
  digest: lookupField.optional(),
});

export const followSchema = z.object({
  /** The version to find the cases in. */
  datasetVersionId: lookupField,
  changes: z.array(unsavedSchema).max(5000),
});

type Present = Case & { digest: string };

type Fate =
  /** The change was already saved, in the version with this number, though the page never got the reply. */
  | { kind: "saved"; number: number }
  /** It adds a case that is not saved yet. */
  | { kind: "new" }
  /** Its case is as the person last saw or saved it, though perhaps under another id. */
  | { kind: "found"; present: Present }
  /** Someone has changed its case. `present` is null when the case is gone, or cannot be told from a new one. */
  | { kind: "clash"; present: Present | null };

type Sought = Seen & { version: FoundVersion };

const withDigest = (testCase: Case): Present => ({ ...testCase, digest: digestOf(testCase) });

/**
 * Finds each sought case in `target`. A changed case is matched by its id when ids are stable, and otherwise by its
 * input.
 */
async function findCases(
  db: Db,
  workspaceId: string,
  target: FoundVersion,
  sought: Sought[],
): Promise<Map<Sought, Fate>> {
  const inputKeys = new Map<Sought, string | undefined>();
  const keepsIds = new Map<FoundVersion, boolean>();
  for (const version of new Set(sought.map((each) => each.version))) {
    const own = sought.filter((each) => each.version === version);
    const rows = await db.case.findMany({
      where: { workspaceId, versionId: version.id, caseId: { in: own.map(({ caseId }) => caseId) } },
      select: { caseId: true, inputKey: true },
    });
    const byId = new Map(rows.map((row) => [row.caseId, row.inputKey]));
    for (const each of own) inputKeys.set(each, byId.get(each.caseId));
    keepsIds.set(version, await idsAreKept(db, workspaceId, version, target));
  }
  const OR = [
    { caseId: { in: sought.map(({ caseId }) => caseId) } },
    { inputKey: { in: [...inputKeys.values()].filter((key) => key !== undefined) } },
  ];
  const rows = await db.case.findMany({
    where: { workspaceId, versionId: target.id, OR },
    orderBy: { position: "asc" },
  });
  const unchanged = locate(rows.map(toCase), sought);
  const taken = new Set([...unchanged.values()].map(({ id }) => id));

  function fateOf(each: Sought): Fate {
    const same = unchanged.get(each);
    if (same) return { kind: "found", present: withDigest(same) };
    const row = rows.find(
      ({ caseId, inputKey }) =>
        !taken.has(caseId) &&
        (keepsIds.get(each.version) ? caseId === each.caseId : inputKey === inputKeys.get(each)),
    );
    if (row) taken.add(row.caseId);
    return { kind: "clash", present: row ? withDigest(toCase(row)) : null };
  }
  return new Map(sought.map((each) => [each, fateOf(each)]));
}

/** What has become of each unsaved change's case in a later version, in the order of the changes. It saves nothing. */
export async function followChanges(
  db: Db,
  workspaceId: string,
  { datasetVersionId, changes }: z.output<typeof followSchema>,
): Promise<Fate[]> {
  const target = await findVersion(db, workspaceId, datasetVersionId);
  const { datasetId } = target;
  const saved = await savedChanges(
    db,
    { workspaceId, datasetId },
    changes.map(({ key }) => key),
  );
  const versions = new Map<string, FoundVersion>();
  async function versionOf(id: string): Promise<FoundVersion> {
    const version = versions.get(id) ?? (await findVersion(db, workspaceId, id));
    if (version.datasetId !== datasetId) throw new NotFoundError("dataset version");
    versions.set(id, version);
    return version;
  }

  const steps: (Fate | Sought)[] = [];
  for (const { key, stamp, caseId, digest, ...change } of changes) {
    const earlier = saved.get(key);
    const version = await versionOf(earlier?.versionId ?? change.datasetVersionId);
    if (earlier?.stamp === stamp) steps.push({ kind: "saved", number: version.number });
    else if (earlier) steps.push({ version, caseId: earlier.caseId, digest: earlier.digest });
    else if (caseId === undefined || digest === undefined) steps.push({ kind: "new" });
    else steps.push({ version, caseId, digest });
  }
  const fates = await findCases(
    db,
    workspaceId,
    target,
    steps.filter((step) => "version" in step),
  );
  return steps.flatMap((step) => ("kind" in step ? step : (fates.get(step) ?? [])));
}
