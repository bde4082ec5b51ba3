"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { Dialog, DialogActions } from "@/components/dialog";
import { Field, Input } from "@/components/field";
import { Notice } from "@/components/notice";
import { errorMessage } from "@/lib/errors";
import { formatCount } from "@/lib/format";
import { type Inputs, type Outputs, useTRPC } from "@/lib/trpc";

import { LongText } from "../long-text";
import { ChangeBadge } from "./change-badge";
import type { Change, Pending } from "./use-pending";

type SaveBarProps = { datasetId: string; pending: Pending; onSaved(saved: Outputs["cases"]["save"]): void };

function toInput(changes: readonly Change[]): Omit<Inputs["cases"]["save"], "datasetId"> {
  return {
    add: changes.flatMap((change) => (change.op === "add" ? change.content : [])),
    edit: changes.flatMap((change) => (change.op === "edit" ? change : [])),
    remove: changes.flatMap((change) => (change.op === "remove" ? change : [])),
    draftIds: changes.flatMap((change) => (change.op === "accept" ? change.draftId : [])),
  };
}

function ChangeList({ changes, undo }: Pending): ReactNode {
  return (
    <ul aria-label="Changes" className="mt-4 max-h-72 divide-y overflow-y-auto rounded-md border">
      {changes.map((change, index) => (
        <li key={change.key} className="flex items-baseline gap-2 px-3 py-1.5">
          <ChangeBadge op={change.op} />
          <span className="min-w-0 grow">
            {"caseId" in change && <span className="wrap-anywhere text-text-3">Case {change.caseId}: </span>}
            <LongText text={change.content.input} />
          </span>
          <Button
            variant="ghost"
            size="sm"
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

/** Render it only while there are changes. */
export function SaveBar({ datasetId, pending, onSaved }: SaveBarProps): ReactNode {
  const trpc = useTRPC();
  const client = useQueryClient();
  const [open, setOpen] = useState(false);
  const [note, setNote] = useState("");
  const save = useMutation(
    trpc.cases.save.mutationOptions({
      // After a refusal too: the page must show what a colleague has saved.
      async onSettled(saved) {
        await client.invalidateQueries(trpc.datasets.get.queryFilter({ datasetId }));
        await client.invalidateQueries(trpc.cases.drafts.queryFilter({ datasetId }));
        if (!saved) return;
        pending.clear();
        onSaved(saved);
      },
    }),
  );
  const count = formatCount(pending.changes.length, "change");

  return (
    <section
      aria-label="Changes not saved"
      className="sticky bottom-3 z-10 flex flex-wrap items-center gap-2 rounded-lg border border-border-strong bg-bg px-4 py-2.5 shadow-lg"
    >
      <p role="status" className="grow font-medium">
        {count} not saved
      </p>
      <Button onClick={() => confirm(`Undo ${count}?`) && pending.clear()}>Undo all</Button>
      <Button variant="primary" onClick={() => setOpen(true)}>
        Save as a new version
      </Button>
      {open && (
        <Dialog
          title={`Save ${count}`}
          description="They are made to the latest version. Earlier versions, and the runs on them, stay as they are."
          onClose={() => setOpen(false)}
        >
          <form
            onSubmit={(event) => {
              event.preventDefault();
              if (!save.isPending) save.mutate({ datasetId, note, ...toInput(pending.changes) });
            }}
          >
            <Field label="Note" hint="Optional. It shows in the list of versions.">
              <Input maxLength={500} value={note} onChange={({ target }) => setNote(target.value)} />
            </Field>
            <ChangeList {...pending} />
            {save.error && (
              <Notice tone="bad" title="Not saved." className="mt-4">
                {errorMessage(save.error)}
              </Notice>
            )}
            <DialogActions>
              <Button onClick={() => setOpen(false)}>Keep editing</Button>
              <Button type="submit" variant="primary" busy={save.isPending}>
                Save version
              </Button>
            </DialogActions>
          </form>
        </Dialog>
      )}
    </section>
  );
}
