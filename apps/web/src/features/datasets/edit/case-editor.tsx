"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { InView } from "@/components/in-view";
import { Notice } from "@/components/notice";
import { useTRPC } from "@/lib/trpc";

import { WholeCase } from "../browse/case-parts";
import type { Drafting } from "../drafts/use-drafting";
import { CaseDialog } from "./case-dialog";
import { draftKey } from "./changes";
import type { OpenCase } from "./open-case";
import { sameContent } from "./same-content";
import type { Facets, Shown } from "./types";
import type { Pending } from "./use-pending";

type EditorProps<Kind = OpenCase["kind"]> = {
  open: OpenCase & { kind: Kind };
  pending: Pending;
  drafting: Drafting;
  facets: Facets | undefined;
  onClose(): void;
};

function Theirs({ item }: { item: Shown }): ReactNode {
  return (
    <Notice tone="warn" title="Someone has saved this since you began. Your text below would replace it:">
      <WholeCase item={item} className="mt-1" />
    </Notice>
  );
}

function DraftEditor({ open, pending, drafting, ...dialog }: EditorProps<"draft">): ReactNode {
  const { draftId, start } = open;
  const edit = useMutation(useTRPC().cases.editDraft.mutationOptions({ onSettled: drafting.refresh }));
  const waiting = drafting.drafts.data?.items;
  const now = waiting?.find(({ id }) => id === draftId);
  // Send the digest of the draft that the dialog shows, so that the server refuses to overwrite a text the user has not
  // seen.
  const digest = waiting ? (now?.digest ?? null) : open.digest;
  const isOwn = now && edit.variables && sameContent(now.content, edit.variables.content);
  const overtaken = digest !== open.digest && !isOwn;

  async function accept(content: Shown): Promise<void> {
    if (overtaken || edit.isError || !sameContent(content, start))
      await edit.mutateAsync({ draftId, content, digest });
    pending.put({ op: "accept", key: draftKey(draftId), draftId, content, digest: open.digest });
  }

  return (
    <CaseDialog
      {...dialog}
      name={open.key}
      title={`Edit ${open.name}`}
      action={overtaken && now ? "Replace and accept" : "Accept"}
      start={start}
      onDone={accept}
    >
      {overtaken && (
        <InView result={digest ?? "gone"}>
          {now ? (
            <Theirs item={now.content} />
          ) : (
            <Notice tone="warn" title="Someone has saved or discarded this draft since you began.">
              If you accept, your text is added as a separate case.
            </Notice>
          )}
        </InView>
      )}
    </CaseDialog>
  );
}

function StoredEditor({ open, pending, facets, onClose }: EditorProps<"stored">): ReactNode {
  const { key, start, stored, settles, versionId, caseId, digest } = open;
  function keep(content: Shown): void {
    if (settles) pending.undo(settles);
    else if (sameContent(content, start)) return;
    if (sameContent(content, stored)) pending.undo(key);
    else pending.put({ op: "edit", key, content, versionId, caseId, digest });
  }
  return (
    <CaseDialog
      {...{ start, facets, onClose }}
      name={key}
      title={`Edit case ${caseId}`}
      action="Done"
      sealed={open.sealed}
      onDone={keep}
    >
      {settles && <Theirs item={stored} />}
    </CaseDialog>
  );
}

/** The dialog for whichever case or draft is open, and what its button does. */
export function CaseEditor({ open, ...props }: EditorProps): ReactNode {
  if (open.kind === "draft") return <DraftEditor open={open} {...props} />;
  if (open.kind === "stored") return <StoredEditor open={open} {...props} />;
  const { kind, key, start, versionId } = open;
  const { pending, facets, onClose } = props;
  return (
    <CaseDialog
      {...{ start, facets, onClose }}
      name={key}
      title={kind === "new" ? "Add a case" : "Edit a new case"}
      action={kind === "new" ? "Add" : "Done"}
      onDone={(content) =>
        (kind === "new" || !sameContent(content, start)) &&
        pending.put({ op: "add", key, content, versionId })
      }
    />
  );
}
