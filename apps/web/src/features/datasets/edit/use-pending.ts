import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";

import { useTRPC } from "@/lib/trpc";
import { useCloseWarning } from "@/lib/use-close-warning";
import { useKept } from "@/lib/use-kept";
import { useCan } from "@/lib/viewer";

import type { Drafts } from "../drafts/use-drafting";
import { newKey } from "../new-key";
import type { Dataset } from "../types";
import { afterFate, type Change, isOfCase, type NewChange } from "./changes";

export type Pending = {
  changes: Change[];
  /** The note for the version that these changes will create. */
  note: string;
  /** A notice that pending changes turned out to be saved already, for example after a lost reply. */
  news: string | null;
  setNote(note: string): void;
  /** Adds changes. Each replaces any existing change with the same key. */
  put(...changes: NewChange[]): void;
  undo(...keys: string[]): void;
  /** Forgets these changes and the note. One that has been revised since stays. */
  forget(changes: readonly Change[]): void;
  dismissNews(): void;
};

const NO_CHANGES: Change[] = [];

/** The changes to a dataset that are not saved yet. When it gains a version, each is carried over to its case there. */
export function usePending({ id, latest }: Dataset, drafts: Drafts | undefined): Pending {
  const [stored, setStored] = useKept(`changes to dataset ${id}`, NO_CHANGES);
  const [note, setNote, forgetNote] = useKept(`note on changes to dataset ${id}`, "");
  const [savedIn, setSavedIn] = useState<number>();

  const behind = stored.flatMap((change) => {
    if (change.op === "accept") return [];
    const { key, stamp, versionId } = change;
    const { clash, caseId, digest } = isOfCase(change) ? change : {};
    return (clash?.checkedIn ?? versionId) === latest.id
      ? []
      : { key, stamp, caseId, digest, datasetVersionId: versionId };
  });
  const follow = useMutation(useTRPC().cases.follow.mutationOptions());
  useQuery({
    queryKey: ["unsaved-changes", latest.id, behind],
    enabled: useCan("datasets:write") && behind.length > 0,
    gcTime: 0,
    async queryFn() {
      const fates = await follow.mutateAsync({ datasetVersionId: latest.id, changes: behind });
      const byStamp = new Map(behind.map(({ stamp }, index) => [stamp, fates[index]]));
      setStored((all) =>
        all.flatMap((change) => {
          const fate = byStamp.get(change.stamp);
          return fate ? afterFate(change, fate, latest.id) : change;
        }),
      );
      const saved = fates.findLast((fate) => fate.kind === "saved");
      if (saved) {
        setSavedIn(saved.number);
        // If the note was saved with that version, clear it.
        setNote((now) => (now.trim() === latest.note ? "" : now));
      }
      return fates;
    },
  });

  // A colleague may have edited an accepted draft, discarded it or saved it.
  const changes = stored.flatMap((change): Change[] => {
    if (change.op !== "accept" || !drafts) return [change];
    const draft = drafts.items.find(({ id }) => id === change.draftId);
    return draft ? [{ ...change, content: draft.content, digest: draft.digest }] : [];
  });
  const unsaved = new Set([...(drafts?.items ?? []), ...(drafts?.discarded ?? [])].map(({ id }) => id));
  const isSavedDraft = (change: Change): boolean =>
    change.op === "accept" && drafts !== undefined && !unsaved.has(change.draftId);
  const draftNews = stored.some(isSavedDraft) ? "Drafts that you accepted have been saved as cases." : null;

  useCloseWarning(changes.length > 0);
  return {
    changes,
    note,
    setNote,
    news: savedIn ? `The changes that you sent were saved as version ${savedIn}.` : draftNews,
    put(...given) {
      const stamped = given.map((change): Change => ({ ...change, stamp: newKey() }));
      setStored((all) => [...new Map([...all, ...stamped].map((change) => [change.key, change])).values()]);
    },
    undo: (...keys) => setStored((all) => all.filter(({ key }) => !keys.includes(key))),
    forget(done) {
      const stamps = new Set(done.map(({ stamp }) => stamp));
      setStored((all) => all.filter((change) => !stamps.has(change.stamp) && !isSavedDraft(change)));
      forgetNote();
      setSavedIn(undefined);
    },
    dismissNews() {
      setStored((all) => all.filter((change) => !isSavedDraft(change)));
      setSavedIn(undefined);
    },
  };
}
