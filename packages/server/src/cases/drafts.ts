import type { CaseDraft } from "@whetstone/core/drafting";
import type { Db, Tx } from "@whetstone/db";

import { latestVersion } from "../datasets/queries";
import { NotFoundError } from "../errors";
import { type Content, caseOf } from "./content";

export type DatasetKey = { workspaceId: string; datasetId: string };

export type WaitingDraft = CaseDraft & { id: string };

/** In the order in which they were written. There are few enough to need no pages. */
export async function waitingDrafts(db: Db | Tx, where: DatasetKey): Promise<WaitingDraft[]> {
  const rows = await db.caseDraft.findMany({ where, orderBy: [{ createdAt: "asc" }, { id: "asc" }] });
  return rows.map(({ id, reason, content }) => ({ id, reason, content: content as CaseDraft["content"] }));
}

/** Removes these drafts, and gives their cases. */
export async function takeDrafts(
  tx: Tx,
  where: DatasetKey,
  draftIds: readonly string[],
): Promise<CaseDraft["content"][]> {
  const wanted = new Set(draftIds);
  const drafts = (await waitingDrafts(tx, where)).filter(({ id }) => wanted.has(id));
  const { count } = await tx.caseDraft.deleteMany({ where: { ...where, id: { in: [...wanted] } } });
  if (count < wanted.size) throw new NotFoundError("draft");
  return drafts.map(({ content }) => content);
}

export async function discardDrafts(db: Db, where: DatasetKey, draftIds: readonly string[]): Promise<void> {
  await latestVersion(db, where.workspaceId, where.datasetId);
  await db.$transaction((tx) => takeDrafts(tx, where, draftIds));
}

export async function editDraft(db: Db, workspaceId: string, id: string, edited: Content): Promise<void> {
  const draft = await db.caseDraft.findFirst({ where: { workspaceId, id } });
  if (!draft) throw new NotFoundError("draft");
  const { writtenBy } = draft.content as CaseDraft["content"];
  const set = await latestVersion(db, workspaceId, draft.datasetId);
  const { id: _id, ...content } = caseOf(edited, { id, writtenBy }, set);
  const { count } = await db.caseDraft.updateMany({ where: { workspaceId, id }, data: { content } });
  if (count === 0) throw new NotFoundError("draft");
}
