"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { FormDialog } from "@/components/form-dialog";
import { useTRPC } from "@/lib/trpc";

type RevokeDialogProps = { apiKeyId: string; name: string; onClose(): void };

export function RevokeDialog({ apiKeyId, name, onClose }: RevokeDialogProps): ReactNode {
  const { apiKeys } = useTRPC();
  const client = useQueryClient();
  const revoke = useMutation(
    apiKeys.revoke.mutationOptions({ onSuccess: () => client.invalidateQueries(apiKeys.list.queryFilter()) }),
  );
  return (
    <FormDialog
      danger
      title={`Revoke ${name}?`}
      description="The key stops working at once. Runs that it started continue. This cannot be undone."
      submitLabel="Revoke key"
      change={revoke}
      onSubmit={() => revoke.mutate({ apiKeyId })}
      onClose={onClose}
    />
  );
}
