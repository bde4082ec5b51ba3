"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { Role } from "@whetstone/server/roles";
import { type ReactNode, useState } from "react";

import { Field, Input, Select } from "@/components/field";
import { FormDialog } from "@/components/form-dialog";
import { formatCount } from "@/lib/format";
import { useTRPC } from "@/lib/trpc";

import { LinkDialog } from "./link-dialog";
import { RoleChoice } from "./role-choice";

export function InviteDialog({ onClose }: { onClose(): void }): ReactNode {
  const { members } = useTRPC();
  const queryClient = useQueryClient();
  const [role, setRole] = useState<Role>("editor");
  const invite = useMutation(
    members.invite.mutationOptions({
      gcTime: 0,
      onSuccess: () => queryClient.invalidateQueries(members.invitations.queryFilter()),
    }),
  );

  if (invite.data)
    return (
      <LinkDialog title="Send them this link" label="Invitation link" made={invite.data} onClose={onClose} />
    );
  return (
    <FormDialog
      title="Invite someone"
      description="You get a link that lets one person join."
      submitLabel="Make link"
      change={invite}
      onSubmit={({ email, days }) => invite.mutate({ role, email: email || undefined, days: Number(days) })}
      onClose={onClose}
    >
      <RoleChoice value={role} onChange={setRole} />
      <div className="grid gap-4 sm:grid-cols-[1fr_8rem]">
        <Field label="Email" hint="Optional. Only this address can then use the link.">
          <Input name="email" type="email" autoComplete="off" />
        </Field>
        <Field label="Expires in">
          <Select name="days" defaultValue={7}>
            {[1, 7, 30].map((days) => (
              <option key={days} value={days}>
                {formatCount(days, "day")}
              </option>
            ))}
          </Select>
        </Field>
      </div>
    </FormDialog>
  );
}
