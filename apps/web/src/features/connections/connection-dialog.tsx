"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { MouseEvent, ReactNode, SubmitEvent } from "react";
import { Button } from "@/components/button";
import { Dialog, DialogActions } from "@/components/dialog";
import { seenAfter } from "@/lib/errors";
import { useTRPC } from "@/lib/trpc";

import { useTurnedOff } from "./claude-code-off";
import { ConnectionFields } from "./connection-fields";
import { type Draft, toAccess, toPrices } from "./draft";
import { TestResults } from "./test-results";
import type { Connection, Providers } from "./types";
import { useDraft } from "./use-draft";

type ConnectionDialogProps = { saved?: Connection; providers: Providers; onClose(): void };

/** Edits `saved`, or adds a connection. */
export function ConnectionDialog({ saved, providers, onClose }: ConnectionDialogProps): ReactNode {
  const { connections } = useTRPC();
  const queryClient = useQueryClient();
  const { draft, seen, setDraft, forget } = useDraft(saved);
  const off = useTurnedOff(draft.provider);

  function close(): void {
    forget();
    onClose();
  }

  async function onSuccess(): Promise<void> {
    await queryClient.invalidateQueries();
    close();
  }

  // The cache would otherwise hold a typed key for minutes after the dialog has closed.
  const test = useMutation(connections.test.mutationOptions({ gcTime: 0 }));
  const create = useMutation(connections.create.mutationOptions({ gcTime: 0, onSuccess }));
  const update = useMutation(connections.update.mutationOptions({ gcTime: 0, onSuccess }));
  const save = saved ? update : create;

  function change(changes: Partial<Draft>): void {
    setDraft({ ...draft, ...changes });
    if (!("name" in changes || "prices" in changes)) test.reset();
  }

  function runTest({ currentTarget }: MouseEvent<HTMLButtonElement>): void {
    if (!currentTarget.form?.reportValidity()) return;
    save.reset();
    test.mutate({ ...toAccess(draft), connectionId: saved?.id });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (test.isError) test.reset();
    const input = {
      ...toAccess(draft),
      prices: toPrices(draft),
      name: draft.name.trim() || providers[draft.provider].label,
    };
    if (saved) update.mutate({ ...input, connectionId: saved.id, seen: seenAfter(update.error, seen) });
    else create.mutate(input);
  }

  return (
    <Dialog title={saved ? `Edit ${saved.name}` : "Add connection"} onClose={close}>
      <form onSubmit={submit}>
        <ConnectionFields draft={draft} saved={saved} providers={providers} off={off} onChange={change} />
        <TestResults results={save.error ? undefined : test.data} error={save.error ?? test.error} />
        <DialogActions>
          <Button className="mr-auto" disabled={off} busy={test.isPending} onClick={runTest}>
            Test
          </Button>
          <Button onClick={close}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={off} busy={save.isPending}>
            Save
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
