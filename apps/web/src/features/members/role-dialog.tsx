"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { FormDialog } from "@/components/form-dialog";
import { useSyncViewer } from "@/features/shell/tab-workspace";
import { seenAfter } from "@/lib/errors";
import { useTRPC } from "@/lib/trpc";
import { useViewer } from "@/lib/viewer";

import { RoleChoice } from "./role-choice";
import { useStepDown } from "./step-down";
import type { MemberDialogProps } from "./types";

export function RoleDialog({ member, onClose }: MemberDialogProps): ReactNode {
  const { members } = useTRPC();
  const queryClient = useQueryClient();
  const isSelf = useViewer().userId === member.userId;
  const syncViewer = useSyncViewer();
  const [opened] = useState(member.role);
  const [role, setRole] = useState(opened);
  const { notice, blocked } = useStepDown(member, role);
  const change = useMutation(
    members.changeRole.mutationOptions({
      async onSuccess() {
        // An admin who has just lowered their own role may no longer run the other member queries.
        const stale = isSelf ? members.list.queryFilter() : members.pathFilter();
        await Promise.all([queryClient.invalidateQueries(stale), isSelf && syncViewer()]);
        onClose();
      },
    }),
  );
  return (
    <FormDialog
      title={isSelf ? "Change your role" : `Change the role of ${member.name}`}
      description={
        isSelf ? "It applies at once, and only another admin can change it back." : "It applies at once."
      }
      submitLabel="Change role"
      disabled={blocked}
      change={change}
      onSubmit={() => change.mutate({ memberId: member.id, role, seen: seenAfter(change.error, opened) })}
      onClose={onClose}
    >
      <RoleChoice value={role} onChange={setRole} />
      {notice}
    </FormDialog>
  );
}
