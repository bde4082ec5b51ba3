"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { Dialog, DialogActions } from "@/components/dialog";
import { Failure } from "@/components/failure";
import { Field, Input } from "@/components/field";
import { InView } from "@/components/in-view";
import { formatCount, formatNumber } from "@/lib/format";
import { type Inputs, useTRPC } from "@/lib/trpc";
import type { Editing } from "../browse/case-rows";
import { LongText } from "../long-text";
import { ChangeBadge } from "./change-badge";
import { type CaseChange, type Change, isOfCase } from "./changes";
import { ClashesCard } from "./clashes-card";
import type { OpenCase } from "./open-case";
import type { Pending } from "./use-pending";

type SaveBarProps = Editing & { datasetId: string; onSaved(): void };

function toInput(changes: readonly Change[]): Omit<Inputs["cases"]["save"], "datasetId"> {
  const identity = ({ key, stamp }: Change): { key: string; stamp: string } => ({ key, stamp });
  const ofCases = (op: CaseChange["op"]): CaseChange[] =>
    changes.filter(isOfCase).filter((change) => change.op === op);
  const seen = (change: CaseChange) => ({
    caseId: change.caseId,
    digest: change.digest,
    identity: identity(change),
  });
  const accepted = changes.filter((change) => change.op === "accept");
  return {
    add: changes.flatMap((change) =>
      change.op === "add" ? { ...change.content, identity: identity(change) } : [],
    ),
    edit: ofCases("edit").map((change) => ({ ...seen(change), content: change.content })),
    remove: ofCases("remove").map(seen),
    draftIds: accepted.map(({ draftId }) => draftId),
    draftDigests: Object.fromEntries(accepted.map(({ draftId, digest }) => [draftId, digest])),
  };
}

function ChangeList({ changes, undo }: Pending): ReactNode {
  return (
    <ul aria-label="Changes" className="mt-4 max-h-72 divide-y overflow-y-auto rounded-md border">
      {changes.map((change, index) => (
        <li key={change.key} className="flex items-baseline gap-2 px-3 py-1.5">
          <ChangeBadge op={change.op} />
          <span className="min-w-0 grow">
            {isOfCase(change) && !change.clash && (
              <span className="wrap-anywhere text-text-3">Case {change.caseId}: </span>
            )}
            <LongText text={change.content.input} />
          </span>
          <Button
            variant="ghost"
            size="sm"
            busy={false}
            aria-label={`Undo change ${index + 1}`}
            onClick={() => undo(change.key)}
          >
            Undo
          </Button>
        </li>
      ))}
    </ul>
  );
}

/** The bar for saving or undoing changes. Render it only while there are some. */
export function SaveBar({ datasetId, pending, onOpen, onSaved }: SaveBarProps): ReactNode {
  const trpc = useTRPC();
  const client = useQueryClient();
  const [open, setOpen] = useState(false);
  const { changes, note, setNote } = pending;
  const send = useMutation(trpc.cases.save.mutationOptions());
  const save = useMutation({
    mutationFn: (sent: Change[]) => send.mutateAsync({ datasetId, note, ...toInput(sent) }),
    // Refresh after a failure too. A colleague may have saved a version, or this save may have succeeded and lost its
    // reply.
    onError: () => void refresh(),
    async onSuccess(_, sent) {
      pending.forget(sent);
      await refresh();
      onSaved();
    },
  });
  function refresh(): Promise<unknown> {
    return Promise.all([
      client.invalidateQueries(trpc.datasets.get.queryFilter({ datasetId })),
      client.invalidateQueries(trpc.cases.drafts.queryFilter({ datasetId })),
    ]);
  }
  const count = formatCount(changes.length, "change");
  const clashes = changes.filter((change) => isOfCase(change) && change.clash).length;

  function settleInEditor(target: OpenCase): void {
    setOpen(false);
    save.reset();
    onOpen(target);
  }

  return (
    <section
      aria-label="Changes not saved"
      className="flex flex-wrap items-center gap-2 rounded-lg border border-border-strong bg-bg px-4 py-2.5 shadow-lg"
    >
      <p role="status" className="grow font-medium">
        {count} not saved
        {clashes > 0 && (
          <span className="font-normal text-text-2">
            . Someone has changed {formatNumber(clashes)} of the same cases since you edited them.
          </span>
        )}
      </p>
      <Button busy={false} onClick={() => confirm(`Undo ${count}?`) && pending.forget(changes)}>
        Undo all
      </Button>
      <Button variant="primary" busy={false} onClick={() => setOpen(true)}>
        Save as a new version
      </Button>
      {open && (
        <Dialog
          wide={clashes > 0}
          title={`Save ${count}`}
          description="The changes are applied to the latest version, and saved as a new one. Earlier versions, and the runs on them, stay as they are."
          onClose={() => setOpen(false)}
        >
          <form
            onSubmit={(event) => {
              event.preventDefault();
              if (!save.isPending) save.mutate(changes);
            }}
          >
            <Field label="Note" hint="Optional. It shows in the list of versions.">
              <Input maxLength={500} value={note} onChange={({ target }) => setNote(target.value)} />
            </Field>
            <ChangeList {...pending} />
            <Failure error={save.error} className="mt-4" />
            {clashes > 0 && (
              <InView result className="mt-4">
                <ClashesCard pending={pending} onOpen={settleInEditor} />
              </InView>
            )}
            <DialogActions>
              <Button onClick={() => setOpen(false)}>Keep editing</Button>
              <Button type="submit" variant="primary" disabled={clashes > 0} busy={save.isPending}>
                Save version
              </Button>
            </DialogActions>
          </form>
        </Dialog>
      )}
    </section>
  );
}
