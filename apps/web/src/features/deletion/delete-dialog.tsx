"use client";

import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { FormDialog } from "@/components/form-dialog";
import { Link } from "@/components/link";
import { Notice } from "@/components/notice";
import { QueryState } from "@/components/query-state";
import { useWorkspaceRouter } from "@/lib/navigation";
import { useTRPC } from "@/lib/trpc";

import { Consequences } from "./consequences";
import { kindOf, type Preview, type Target } from "./targets";

function Refused({ message, cause: { kind, number } }: NonNullable<Preview["refusal"]>): ReactNode {
  return (
    <Notice tone="bad" title="It cannot be deleted.">
      {message}{" "}
      <Link href={`/${kind}s/${number}`} className="link underline">
        Open {kind} {number}
      </Link>
    </Notice>
  );
}

export function DeleteDialog({ target, onClose }: { target: Target; onClose(): void }): ReactNode {
  const kind = kindOf(target);
  const { deletion } = useTRPC();
  const client = useQueryClient();
  const router = useWorkspaceRouter();
  // The casts are safe: the three routers differ only in the id that they take, and `target` has the right one.
  const procedures = deletion[kind] as typeof deletion.run;
  const input = target as { runNumber: number };

  const preview = useQuery(procedures.preview.queryOptions(input, { gcTime: 0 }));
  const remove = useMutation(
    procedures.delete.mutationOptions({
      onError: () => preview.refetch(),
      onSuccess() {
        // Drop only the inactive queries. Refetching this page's would flash "Not found" before the redirect.
        client.removeQueries({ type: "inactive" });
        router.replace(`/${kind}s`);
      },
    }),
  );

  const refusal = preview.data?.refusal;
  return (
    <FormDialog
      danger
      title={`Delete ${"name" in target ? target.name : `run ${target.runNumber}`}?`}
      description={!refusal && "This cannot be undone."}
      submitLabel={`Delete ${kind}`}
      disabled={refusal !== null}
      change={{ isPending: remove.isPending || remove.isSuccess, error: refusal ? null : remove.error }}
      onSubmit={() => remove.mutate(input)}
      onClose={onClose}
    >
      <QueryState query={preview}>
        {(data) =>
          data.refusal ? <Refused {...data.refusal} /> : <Consequences kind={kind} preview={data} />
        }
      </QueryState>
    </FormDialog>
  );
}
