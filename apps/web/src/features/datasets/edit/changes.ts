import { newKey } from "../new-key";
import type { Fate, Present, Shown, WaitingDraft } from "./types";

/** A stored case as the person saw it. Its id alone would not do, because a new file can give that id to another case. */
export type Seen = { caseId: string; digest: string };

/** Someone else has changed or deleted the case. `checkedIn` is the version that this was found in. */
type Clash = { present: Present | null; checkedIn: string };

/**
 * `content` is the case as it will be, or for `remove` as it was. `key` stays while the change is about one case.
 * `versionId` is the version that it was made to.
 */
export type NewChange = { key: string; content: Shown } & (
  | { op: "add"; versionId: string }
  | { op: "accept"; draftId: string; digest: string }
  | (Seen & { op: "edit" | "remove"; versionId: string; clash?: Clash })
);

/** By its key and its stamp, which is new with each revision, the server knows a change that it has already saved. */
export type Change = NewChange & { stamp: string };

export type CaseChange = Extract<Change, { op: "edit" | "remove" }>;

export const isOfCase = (change: Change): change is CaseChange => "caseId" in change;

export const draftKey = (draftId: string): string => `draft ${draftId}`;

export function accepting({ id, content, digest }: WaitingDraft): NewChange {
  return { op: "accept", key: draftKey(id), draftId: id, content, digest };
}

/** The unsaved change that is about this case of that version. */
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

/** The change as it applies to the version that its fate was found in. Nothing is left of one that is saved. */
export function afterFate(change: Change, fate: Fate, versionId: string): Change[] {
  if (fate.kind === "saved") return [];
  if (change.op === "accept") return [change];
  if (fate.kind === "new") return [{ ...change, versionId }];
  // An added case that has a fate was saved once, and revised since.
  const own = change.op === "add" ? { ...change, op: "edit" as const, caseId: "", digest: "" } : change;
  if (fate.kind === "clash") return [{ ...own, clash: { present: fate.present, checkedIn: versionId } }];
  return [{ ...own, clash: undefined, versionId, caseId: fate.present.id, digest: fate.present.digest }];
}

/** A change that clashes, made anew to the case as it now is, or as a new case when that is gone. */
export function overTheirs({ op, content }: CaseChange, { present, checkedIn }: Clash): NewChange {
  const shared = { key: newKey(), content, versionId: checkedIn };
  return present ? { ...shared, op, caseId: present.id, digest: present.digest } : { ...shared, op: "add" };
}
