import { newKey } from "../new-key";
import type { CaseChange, Seen } from "./changes";
import type { Present, Shown } from "./types";

/**
 * The case that the dialog is editing. It holds everything the dialog needs, so the list behind it can change freely.
 */
export type OpenCase = { key: string; start: Shown } & (
  | { kind: "new" | "added"; versionId: string }
  | { kind: "draft"; name: string; draftId: string; digest: string }
  | (Seen & {
      kind: "stored";
      versionId: string;
      stored: Shown;
      sealed: boolean;
      /** The key of a change that clashed with `stored`, and that this edit settles. */
      settles?: string;
    })
);

/** Opens a stored case for editing, with its unsaved change applied. */
export function openStored(
  item: Present & { sealed?: boolean },
  versionId: string,
  change: CaseChange | undefined,
): OpenCase {
  return {
    kind: "stored",
    ...{ versionId, caseId: item.id, digest: item.digest, stored: item },
    key: change && !change.clash ? change.key : newKey(),
    start: change?.op === "edit" ? change.content : item,
    sealed: item.sealed ?? item.split === "sealed",
    settles: change?.clash && change.key,
  };
}
