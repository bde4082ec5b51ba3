"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { Dialog, DialogActions } from "@/components/dialog";
import { Notice } from "@/components/notice";
import { errorMessage } from "@/lib/errors";
import { useTRPC } from "@/lib/trpc";

type RevokeDialogProps = { apiKeyId: string; name: string; onClose(): void };

export function RevokeDialog({ apiKeyId, name, onClose }: RevokeDialogProps): ReactNode {
  const { apiKeys } = useTRPC();
  const client = useQueryClient();
  const revoke = useMutation(
    apiKeys.revoke.mutationOptions({ onSuccess: () => client.invalidateQueries(apiKeys.list.queryFilter()) }),
  );
  return (
    <Dialog
      title={`Revoke ${name}?`}
      description="Whatever uses it is refused from its next request. Runs that it started go on. This cannot be undone."
      onClose={onClose}
    >
      {revoke.error && <Notice tone="bad">{errorMessage(revoke.error)}</Notice>}
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button variant="danger" busy={revoke.isPending} onClick={() => revoke.mutate({ apiKeyId })}>
          Revoke key
        </Button>
      </DialogActions>
    </Dialog>
  );
}
