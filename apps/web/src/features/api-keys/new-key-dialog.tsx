"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { ROLES, type Role } from "@whetstone/server/roles";
import { type ReactNode, type SubmitEvent, useState } from "react";

import { Button } from "@/components/button";
import { CopyField } from "@/components/copy-field";
import { Dialog, DialogActions } from "@/components/dialog";
import { Field, Input, Select } from "@/components/field";
import { Notice } from "@/components/notice";
import { errorMessage } from "@/lib/errors";
import { useTRPC } from "@/lib/trpc";

const WHAT_IT_MAY_DO: Record<Role, string> = {
  viewer: "Reads the workspace, and pulls skills.",
  editor: "Also pushes versions, starts runs that spend money, and requests reviews.",
  reviewer: "Also rolls a skill back. It cannot approve.",
  admin: "Also changes connections, and deletes. It cannot approve, or manage people and keys.",
};

export function NewKeyDialog({ onClose }: { onClose(): void }): ReactNode {
  const { apiKeys } = useTRPC();
  const client = useQueryClient();
  const [name, setName] = useState("");
  const [role, setRole] = useState<Role>("viewer");
  // The cache would otherwise hold the key for minutes after the dialog has closed.
  const create = useMutation(
    apiKeys.create.mutationOptions({
      gcTime: 0,
      onSuccess: () => void client.invalidateQueries(apiKeys.list.queryFilter()),
    }),
  );

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    create.mutate({ name, role });
  }

  if (create.data) {
    return (
      <Dialog title="Copy your key" description="It will not be shown again." onClose={onClose}>
        <CopyField
          label="API key"
          value={create.data.key}
          hint='The command line reads it from WHETSTONE_API_KEY. Over HTTP, send "Authorization: Bearer" and the key.'
        />
        <DialogActions>
          <Button onClick={onClose}>Done</Button>
        </DialogActions>
      </Dialog>
    );
  }
  return (
    <Dialog title="New API key" onClose={onClose}>
      <form onSubmit={submit}>
        <div className="space-y-4">
          <Field label="Name" hint="What will use it. The audit log shows this name.">
            <Input required maxLength={200} value={name} onChange={(event) => setName(event.target.value)} />
          </Field>
          <Field label="Role" hint={WHAT_IT_MAY_DO[role]}>
            <Select value={role} onChange={(event) => setRole(event.target.value as Role)}>
              {ROLES.map((option) => (
                <option key={option}>{option}</option>
              ))}
            </Select>
          </Field>
          {create.error && <Notice tone="bad">{errorMessage(create.error)}</Notice>}
        </div>
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={create.isPending}>
            Make key
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
