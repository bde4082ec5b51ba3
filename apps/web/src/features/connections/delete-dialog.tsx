"use client";

import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { Dialog, DialogActions } from "@/components/dialog";
import { Failure } from "@/components/failure";
import { Link } from "@/components/link";
import { Notice } from "@/components/notice";
import { type Outputs, useTRPC } from "@/lib/trpc";

import type { Connection } from "./types";

const RUNS_NAMED = 5;

function RunLinks({ runs }: { runs: Outputs["connections"]["dependentRuns"] }): ReactNode {
  return (
    <p>
      {runs.slice(0, RUNS_NAMED).map(({ number, status }, index) => (
        <span key={number}>
          {index > 0 && ", "}
          <Link href={`/runs/${number}`} className="link">
            Run {number}
          </Link>{" "}
          ({status})
        </span>
      ))}
      {runs.length > RUNS_NAMED && ` and ${runs.length - RUNS_NAMED} more`}
    </p>
  );
}

export function DeleteDialog({
  connection,
  onClose,
}: {
  connection: Connection;
  onClose(): void;
}): ReactNode {
  const { connections } = useTRPC();
  const queryClient = useQueryClient();
  const input = { connectionId: connection.id };
  const runs = useQuery(connections.dependentRuns.queryOptions(input, { gcTime: 0 }));
  const remove = useMutation(
    connections.delete.mutationOptions({
      onSuccess: () => queryClient.invalidateQueries(connections.list.queryFilter()),
    }),
  );

  const active = runs.data?.filter((run) => run.active) ?? [];
  const stopped = runs.data?.filter((run) => !run.active) ?? [];
  const error = remove.error ?? runs.error;
  return (
    <Dialog
      title={`Delete ${connection.name}?`}
      description="Finished runs keep their results. This cannot be undone."
      onClose={onClose}
    >
      <div className="space-y-3">
        {active.length > 0 && (
          <Notice tone="bad" title="It is in use.">
            Cancel these runs or let them finish, then delete it.
            <RunLinks runs={active} />
          </Notice>
        )}
        {stopped.length > 0 && (
          <Notice tone="warn" title="Without it, these runs can never be resumed.">
            To fix a key or an address, edit the connection instead.
            <RunLinks runs={stopped} />
          </Notice>
        )}
        <Failure error={error} />
      </div>
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button
          variant="danger"
          disabled={runs.isPending || active.length > 0}
          busy={remove.isPending}
          onClick={() => remove.mutate(input)}
        >
          Delete connection
        </Button>
      </DialogActions>
    </Dialog>
  );
}
