"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { Field, Input } from "@/components/field";
import { FormDialog } from "@/components/form-dialog";
import { useRefresh } from "@/features/reviews/use-reviews";
import { useTRPC } from "@/lib/trpc";

export type RollBack = { number: number; skillVersionId: string; liveVersionId: string | undefined };

export function RollBackDialog({ number, onClose, ...versions }: RollBack & { onClose(): void }): ReactNode {
  const rollBack = useMutation(useTRPC().live.rollBack.mutationOptions(useRefresh()));
  return (
    <FormDialog
      title={`Make version ${number} live again?`}
      description="It has been live before, so it needs no review. From now on, the API and “whetstone pull” return this version."
      submitLabel="Roll back"
      change={rollBack}
      onSubmit={({ note }) => rollBack.mutate({ ...versions, note }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <Field label="Why" hint="Optional. It is kept in the history.">
        <Input name="note" />
      </Field>
    </FormDialog>
  );
}
