import { newKey } from "../new-key";
import type { Fate, Present, Shown, WaitingDraft } from "./types";

/**
 * Identifies a stored case as the user saw it. The id alone is not enough, because a new file can give it to another
 * case.
 */
export type Seen = { caseId: string; digest: string };

/** Someone else has changed or deleted the case. `checkedIn` is the version that this was found in. */
type Clash = { present: Present | null; checkedIn: string };

/**
 * An unsaved change. `content` is the case as it will be saved or, for `remove`, as it was. `key` stays the same when
 * the change is revised. `versionId` is the dataset version that the change was made on.
 */
export type NewChange = { key: string; content: Shown } & (
  | { op: "add"; versionId: string }
  | { op: "accept"; draftId: string; digest: string }
  | (Seen & { op: "edit" | "remove"; versionId: string; clash?: Clash })
);

/**
 * `stamp` is new with each revision. The server uses the key and the stamp to recognize a change that it has already
 * saved.
 */
export type Change = NewChange & { stamp: string };

export type CaseChange = Extract<Change, { op: "edit" | "remove" }>;

export const isOfCase = (change: Change): change is CaseChange => "caseId" in change;

export const draftKey = (draftId: string): string => `draft ${draftId}`;

export function accepting({ id, content, digest }: WaitingDraft): NewChange {
  return { op: "accept", key: draftKey(id), draftId: id, content, digest };
}

/** Finds the unsaved change, if any, to this case of the given version. */
export function changeOf(
  changes: readonly Change[],
  item: Present,
  versionId: string,
): CaseChange | undefined {
  return changes.filter(isOfCase).find(({ clash, caseId, digest, ...change }) => {
    if (clash) return clash.present?.id === item.id && clash.present.digest === item.digest;
    return digest === item.digest && (caseId === item.id || change.versionId !== versionId);
  });
}

/**
 * Updates a change for a newer dataset version, given what happened to its case there. A change that is already saved
 * is dropped.
 */
export function afterFate(change: Change, fate: Fate, versionId: string): Change[] {
  if (fate.kind === "saved") return [];
  if (change.op === "accept") return [change];
  if (fate.kind === "new") return [{ ...change, versionId }];
  // If an added case gets here, it was saved and then revised again, so it becomes an edit.
  const own = change.op === "add" ? { ...change, op: "edit" as const, caseId: "", digest: "" } : change;
  if (fate.kind === "clash") return [{ ...own, clash: { present: fate.present, checkedIn: versionId } }];
  return [{ ...own, clash: undefined, versionId, caseId: fate.present.id, digest: fate.present.digest }];
}

/**
 * Settles a clash in the user's favour: applies their change to the case as it is now, or adds a new case if it was
 * deleted.
 */
export function overTheirs({ op, content }: CaseChange, { present, checkedIn }: Clash): NewChange {
  const shared = { key: newKey(), content, versionId: checkedIn };
  return present ? { ...shared, op, caseId: present.id, digest: present.digest } : { ...shared, op: "add" };
}
