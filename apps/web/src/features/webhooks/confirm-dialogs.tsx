"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { FormDialog } from "@/components/form-dialog";
import { useTRPC } from "@/lib/trpc";

import { SecretDialog } from "./secret-dialog";
import { useRefresh, type Webhook } from "./use-webhooks";

type ConfirmProps = { webhook: Webhook; onClose(): void };

export function RotateDialog({ webhook: { id, name }, onClose }: ConfirmProps): ReactNode {
  const rotate = useMutation(
    useTRPC().webhooks.rotateSecret.mutationOptions({ gcTime: 0, onSuccess: useRefresh() }),
  );
  if (rotate.data) return <SecretDialog secret={rotate.data.secret} onClose={onClose} />;
  return (
    <FormDialog
      title={`Rotate the secret of ${name}?`}
      description="For 24 hours each request is signed with both the old secret and the new one, so you have time to change your receiver."
      submitLabel="Rotate secret"
      change={rotate}
      onSubmit={() => rotate.mutate({ webhookId: id })}
      onClose={onClose}
    />
  );
}

export function DeleteDialog({ webhook: { id, name }, onClose }: ConfirmProps): ReactNode {
  const remove = useMutation(useTRPC().webhooks.delete.mutationOptions({ onSuccess: useRefresh() }));
  return (
    <FormDialog
      danger
      title={`Delete ${name}?`}
      description="Its deliveries are deleted too, and those that are waiting are not sent. This cannot be undone."
      submitLabel="Delete webhook"
      change={remove}
      onSubmit={() => remove.mutate({ webhookId: id })}
      onClose={onClose}
    />
  );
}
