"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { Field, Select, Textarea } from "@/components/field";
import { FormDialog } from "@/components/form-dialog";
import { QueryState } from "@/components/query-state";
import { useTRPC } from "@/lib/trpc";

import { type RevisingProps, useRevising } from "./revising";
import { useRefresh } from "./use-reviews";

type DialogProps = RevisingProps & { onClose(): void };

function ReplaceDialog({ onClose, ...revising }: DialogProps): ReactNode {
  const trpc = useTRPC();
  const { review } = revising;
  const { seen, options } = useRevising(revising);
  const skill = useQuery(trpc.skills.get.queryOptions({ skillId: review.skill.id }));
  const replace = useMutation(trpc.reviews.replace.mutationOptions(options));
  const others =
    skill.data?.versions.filter(
      ({ id, live }) => !live && id !== review.version?.id && id !== review.proposedVersionId,
    ) ?? [];
  return (
    <FormDialog
      title="Propose another version"
      description="Comments, unticked edits and touch-ups are kept. If they clash with the new version, you choose what to keep. Earlier approvals no longer count."
      submitLabel="Propose it"
      disabled={others.length === 0}
      change={replace}
      onSubmit={({ skillVersionId, note }) =>
        replace.mutate({ ...seen, skillVersionId, note }, { onSuccess: onClose })
      }
      onClose={onClose}
    >
      <QueryState query={skill}>
        {() =>
          others.length > 0 ? (
            <Field label="Version">
              <Select name="skillVersionId">
                {others.map(({ id, number, note }) => (
                  <option key={id} value={id}>
                    Version {number}
                    {note && `: ${note}`}
                  </option>
                ))}
              </Select>
            </Field>
          ) : (
            <p>
              This skill has no other version. Upload or push one, or save a run's best text as a version.
            </p>
          )
        }
      </QueryState>
      <Field label="Note for the reviewer" hint="Optional.">
        <Textarea name="note" />
      </Field>
    </FormDialog>
  );
}

function WithdrawDialog({ review, onClose }: DialogProps): ReactNode {
  const withdraw = useMutation(useTRPC().reviews.withdraw.mutationOptions(useRefresh()));
  return (
    <FormDialog
      danger
      title={`Withdraw review ${review.number}?`}
      description="The review is closed, and you can still read it and its comments. The live version stays as it is."
      submitLabel="Withdraw it"
      change={withdraw}
      onSubmit={() => withdraw.mutate({ reviewNumber: review.number })}
      onClose={onClose}
    />
  );
}

export function ReviewActions(props: RevisingProps): ReactNode {
  const [open, setOpen] = useState<"replace" | "withdraw" | null>(null);
  const onClose = (): void => setOpen(null);
  return (
    <>
      {props.review.me.asked && (
        <Button variant="ghost" onClick={() => setOpen("withdraw")}>
          Withdraw
        </Button>
      )}
      <Button onClick={() => setOpen("replace")}>Propose another version</Button>
      {open === "replace" && <ReplaceDialog {...props} onClose={onClose} />}
      {open === "withdraw" && <WithdrawDialog {...props} onClose={onClose} />}
    </>
  );
}
