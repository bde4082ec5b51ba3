"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { isAtLeast, ROLES, type Role } from "@whetstone/server/roles";
import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { CopyField } from "@/components/copy-field";
import { Dialog, DialogActions } from "@/components/dialog";
import { Field, Input, Select } from "@/components/field";
import { FormDialog } from "@/components/form-dialog";
import { ROLE_WORDS } from "@/features/members/role-words";
import { useTRPC } from "@/lib/trpc";
import { useViewer } from "@/lib/viewer";

const WHAT_IT_MAY_DO: Record<Role, string> = {
  viewer: "Reads the workspace, and pulls skills.",
  editor: "Also pushes versions, starts runs that spend money, and requests reviews.",
  reviewer: "Also rolls a skill back. It cannot approve a review.",
  admin:
    "Also changes connections and webhooks, and deletes skills, datasets and runs. It cannot approve a review, or manage people and keys.",
};

export function NewKeyDialog({ onClose }: { onClose(): void }): ReactNode {
  const { apiKeys } = useTRPC();
  const client = useQueryClient();
  const ownRole = useViewer().role;
  const [role, setRole] = useState<Role>("viewer");
  // The cache would otherwise hold the key for minutes after the dialog has closed.
  const create = useMutation(
    apiKeys.create.mutationOptions({
      gcTime: 0,
      onSuccess: () => void client.invalidateQueries(apiKeys.list.queryFilter()),
    }),
  );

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
    <FormDialog
      title="New API key"
      description="Whatever is done with this key is recorded as done by you. Do not pass it to a colleague."
      submitLabel="Make key"
      change={create}
      onSubmit={({ name = "" }) => create.mutate({ name, role })}
      onClose={onClose}
    >
      <Field label="Name" hint="Say what will use the key, such as CI. The audit log shows this name.">
        <Input name="name" required maxLength={200} autoComplete="off" />
      </Field>
      <Field label="Role" hint={WHAT_IT_MAY_DO[role]}>
        <Select value={role} onChange={(event) => setRole(event.target.value as Role)}>
          {ROLES.filter((option) => isAtLeast(ownRole, option)).map((option) => (
            <option key={option} value={option}>
              {ROLE_WORDS[option].label}
            </option>
          ))}
        </Select>
      </Field>
    </FormDialog>
  );
}
