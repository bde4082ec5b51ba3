"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { FormDialog } from "@/components/form-dialog";
import { useTRPC } from "@/lib/trpc";

import { LinkDialog } from "./link-dialog";
import type { MemberDialogProps } from "./types";

export function ResetDialog({ member, onClose }: MemberDialogProps): ReactNode {
  const make = useMutation(useTRPC().members.resetLink.mutationOptions({ gcTime: 0 }));
  if (make.data)
    return (
      <LinkDialog
        title={`Send ${member.name} this link`}
        label="Reset link"
        made={make.data}
        onClose={onClose}
      />
    );
  return (
    <FormDialog
      title={`Reset the password of ${member.name}?`}
      description="You get a link that sets a new password, and replaces any earlier link. Anyone with the link can take over the account, so send it privately. The old password works until the link is used."
      submitLabel="Make link"
      change={make}
      onSubmit={() => make.mutate({ memberId: member.id })}
      onClose={onClose}
    />
  );
}
