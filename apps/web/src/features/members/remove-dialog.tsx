"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { FormDialog } from "@/components/form-dialog";
import { useTRPC } from "@/lib/trpc";
import { useViewer } from "@/lib/viewer";

import { useStepDown } from "./step-down";
import type { MemberDialogProps } from "./types";

/** Removes a member or, on the viewer's own row, leaves the workspace. */
export function RemoveDialog({ member, onClose }: MemberDialogProps): ReactNode {
  const { members } = useTRPC();
  const queryClient = useQueryClient();
  const { userId, workspaceName } = useViewer();
  const { notice, blocked } = useStepDown(member);
  const leave = useMutation(members.leave.mutationOptions({ onSuccess: () => location.assign("/") }));
  const remove = useMutation(
    members.remove.mutationOptions({
      onSuccess() {
        onClose();
        return queryClient.invalidateQueries(members.pathFilter());
      },
    }),
  );

  const dialog =
    member.userId === userId
      ? {
          title: `Leave ${workspaceName}?`,
          description: "What you made stays. To come back, you need a new invitation link.",
          submitLabel: "Leave workspace",
          change: leave,
          onSubmit: () => leave.mutate(),
        }
      : {
          title: `Remove ${member.name}?`,
          description:
            "They lose access at once. What they made stays, and a new invitation link lets them back in.",
          submitLabel: "Remove member",
          change: remove,
          onSubmit: () => remove.mutate({ memberId: member.id }),
        };
  return (
    <FormDialog {...dialog} danger disabled={blocked} onClose={onClose}>
      {notice}
    </FormDialog>
  );
}
