import { inputKey } from "@whetstone/core";
import { type CaseDraft, withoutRepeats } from "@whetstone/core/drafting";
import type { Db, CaseDraft as DraftRow, Tx } from "@whetstone/db";

import { digestOf, toCase } from "../datasets/cases";
import { latestVersion } from "../datasets/queries";
import { withSealingLock } from "../datasets/versions";
import { ConflictError, NotFoundError } from "../errors";
import { type Content, caseOf } from "./content";

export type DatasetKey = { workspaceId: string; datasetId: string };

/** `digest` identifies the draft's text. An edit or a save sends it back, to show which text the user saw. */
export type StoredDraft = CaseDraft & { id: string; digest: string };

export const MOST_WAITING = 200;
/** How many present cases a new draft is compared with. An exact repeat is found among them all, and so is any copy when it is saved. */
const MOST_COMPARED = 2000;
const MOST_DISCARDED_SHOWN = 200;

const IN_ORDER = [{ createdAt: "asc" as const }, { id: "asc" as const }];

function toDraft({
  id,
  reason,
  source,
  ...row
}: Pick<DraftRow, "id" | "reason" | "source" | "content">): StoredDraft {
  const content = row.content as CaseDraft["content"];
  return { id, reason, ...(source && { source }), content, digest: digestOf({ ...content, id }) };
}

/** Lists the waiting drafts, oldest first. There are too few to need paging. */
export async function waitingDrafts(db: Db | Tx, key: DatasetKey): Promise<StoredDraft[]> {
  return (await db.caseDraft.findMany({ where: { ...key, state: "waiting" }, orderBy: IN_ORDER })).map(
    toDraft,
  );
}

/** Lists the discarded drafts. If there are many, only the newest are returned. */
export async function discardedDrafts(db: Db | Tx, key: DatasetKey): Promise<StoredDraft[]> {
  const where = { ...key, state: "discarded" as const };
  return (await db.caseDraft.findMany({ where, orderBy: IN_ORDER, take: -MOST_DISCARDED_SHOWN })).map(
    toDraft,
  );
}

export async function checkRoom(tx: Tx, key: DatasetKey, count: number): Promise<void> {
  if ((await tx.caseDraft.count({ where: { ...key, state: "waiting" } })) + count <= MOST_WAITING) return;
  throw new ConflictError(
    `At most ${MOST_WAITING} drafts can be waiting at a time. Accept or discard some first.`,
  );
}

/** The drafts that are no copy of a case or of a waiting draft. `seen` are the input keys of the cases that a model saw. */
export async function newAmong(
  tx: Tx,
  key: DatasetKey,
  drafts: readonly CaseDraft[],
  seen: readonly string[] = [],
): Promise<CaseDraft[]> {
  const { workspaceId, datasetId } = key;
  const { id: versionId } = await latestVersion(tx, workspaceId, datasetId);
  const keys = [...drafts.map(({ content }) => inputKey(content)), ...seen];
  const rows = await tx.case.findMany({
    where: { workspaceId, versionId, OR: [{ position: { lt: MOST_COMPARED } }, { inputKey: { in: keys } }] },
    // The cases that were asked for by key come first, where they are compared word by word.
    orderBy: { position: "desc" },
  });
  const waiting = (await waitingDrafts(tx, key)).map(({ content }) => content);
  return withoutRepeats(drafts, [...waiting, ...rows.map(toCase)]);
}

export async function addDrafts(tx: Tx, key: DatasetKey, drafts: readonly CaseDraft[]): Promise<void> {
  await tx.caseDraft.createMany({ data: drafts.map((draft) => ({ ...key, ...draft })) });
}

async function findDrafts(tx: Tx, key: DatasetKey, draftIds: readonly string[]): Promise<DraftRow[]> {
  const ids = [...new Set(draftIds)];
  const rows = await tx.caseDraft.findMany({ where: { ...key, id: { in: ids } }, orderBy: IN_ORDER });
  if (rows.length < ids.length) throw new NotFoundError("draft");
  return rows;
}

/** Marks these drafts as saved, and gives the cases of those that were not saved already. */
export async function takeDrafts(
  tx: Tx,
  key: DatasetKey,
  draftIds: readonly string[],
  seenDigests: Record<string, string>,
): Promise<CaseDraft["content"][]> {
  const rows = await findDrafts(tx, key, draftIds);
  if (rows.some(({ state }) => state === "discarded")) throw new NotFoundError("draft");
  const drafts = rows.filter(({ state }) => state === "waiting").map(toDraft);
  if (drafts.some(({ id, digest }) => (seenDigests[id] ?? digest) !== digest)) {
    throw new ConflictError(
      "Someone has edited a draft that you accepted, so nothing was saved. Read it as it is now, then save again.",
    );
  }
  await tx.caseDraft.updateMany({ where: { ...key, id: { in: [...draftIds] } }, data: { state: "saved" } });
  return drafts.map(({ content }) => content);
}

/** Discards drafts, or undoes that. One that has been saved as a case stays so. */
export async function setDraftState(
  db: Db,
  key: DatasetKey,
  draftIds: readonly string[],
  state: "waiting" | "discarded",
): Promise<void> {
  await latestVersion(db, key.workspaceId, key.datasetId);
  await findDrafts(db, key, draftIds);
  const where = { ...key, id: { in: [...draftIds] }, state: { not: "saved" as const } };
  await db.caseDraft.updateMany({ where, data: { state } });
}

type DraftEdit = {
  draftId: string;
  content: Content;
  /**
   * The digest of the draft as the user saw it. Null when they saw that it was saved or discarded, and want it back as
   * a draft.
   */
  digest?: string | null | undefined;
};

export function editDraft(db: Db, workspaceId: string, { draftId: id, ...edit }: DraftEdit): Promise<void> {
  // Saving drafts as cases takes the same lock, so an edit cannot race with a save.
  return withSealingLock(db, workspaceId, async (tx) => {
    const row = await tx.caseDraft.findFirst({ where: { workspaceId, id } });
    if (!row) throw new NotFoundError("draft");
    const draft = toDraft(row);
    const set = await latestVersion(tx, workspaceId, row.datasetId);
    const edited = caseOf(edit.content, { id, writtenBy: draft.content.writtenBy }, set);
    const now = row.state === "waiting" ? draft.digest : null;
    if (now === digestOf(edited)) return;
    if (now !== (edit.digest === undefined ? draft.digest : edit.digest)) {
      const what = now === null ? row.state : "edited";
      throw new ConflictError(
        `Someone has ${what} this draft since you opened it, so your text is not saved yet.`,
      );
    }
    const { id: _id, ...content } = edited;
    await tx.caseDraft.updateMany({ where: { workspaceId, id }, data: { content, state: "waiting" } });
  });
}
