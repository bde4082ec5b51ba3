import { useEffect, useState } from "react";

import { useLeaveWarning } from "@/lib/use-leave-warning";

import type { Shown, WaitingDraft } from "./types";

/** `content` is the case as it will be, or for `remove` as it was. A draft's is with the draft. */
export type Change = { key: string; content: Shown } & (
  | { op: "add" }
  | { op: "accept"; draftId: string }
  | { op: "edit" | "remove"; caseId: string; digest: string }
);

export type Pending = {
  changes: Change[];
  /** Each replaces the change that has its key. */
  put(...changes: Change[]): void;
  undo(...keys: string[]): void;
  clear(): void;
};

export const caseKey = (caseId: string): string => `case ${caseId}`;
export const draftKey = (draftId: string): string => `draft ${draftId}`;

function restore(storageKey: string): Change[] {
  try {
    return JSON.parse(sessionStorage.getItem(storageKey) ?? "[]");
  } catch {
    return [];
  }
}

/** The changes to a dataset that are not saved yet. They outlast a reload of the tab. */
export function usePending(datasetId: string, drafts: readonly WaitingDraft[] | undefined): Pending {
  const storageKey = `whetstone.changes.${datasetId}`;
  const [stored, setStored] = useState(() => restore(storageKey));
  useEffect(() => {
    try {
      sessionStorage.setItem(storageKey, JSON.stringify(stored));
    } catch {
      // Storage is full or turned off. The page still has the changes, and warns before it is left.
    }
  }, [storageKey, stored]);

  // A colleague may have edited an accepted draft, or taken it.
  const changes = stored.flatMap((change): Change[] => {
    if (change.op !== "accept" || !drafts) return [change];
    const draft = drafts.find(({ id }) => id === change.draftId);
    return draft ? [{ ...change, content: draft.content }] : [];
  });
  useLeaveWarning(changes.length > 0);
  return {
    changes,
    put: (...given) =>
      setStored((all) => [...new Map([...all, ...given].map((change) => [change.key, change])).values()]),
    undo: (...keys) => setStored((all) => all.filter(({ key }) => !keys.includes(key))),
    clear: () => setStored([]),
  };
}
