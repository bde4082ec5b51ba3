"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Field, Input } from "@/components/field";
import { FormDialog } from "@/components/form-dialog";
import { seenAfter } from "@/lib/errors";
import { useTRPC } from "@/lib/trpc";
import { useViewer } from "@/lib/viewer";

import { openWorkspace, useSyncViewer } from "./tab-workspace";

export function NewWorkspaceDialog({ onClose }: { onClose(): void }): ReactNode {
  const create = useMutation(
    useTRPC().workspace.create.mutationOptions({
      onSuccess: ({ workspaceId }) => openWorkspace(workspaceId),
    }),
  );
  return (
    <FormDialog
      title="New workspace"
      description="It has its own skills, datasets, runs, connections and members. You are its admin."
      submitLabel="Make workspace"
      change={{ ...create, isPending: create.isPending || create.isSuccess }}
      onSubmit={({ name = "" }) => create.mutate({ name })}
      onClose={onClose}
    >
      <Field label="Name">
        <Input name="name" autoComplete="off" required />
      </Field>
    </FormDialog>
  );
}

export function RenameWorkspaceDialog({ onClose }: { onClose(): void }): ReactNode {
  const { workspace } = useTRPC();
  const [opened] = useState(useViewer().workspaceName);
  const queryClient = useQueryClient();
  const syncViewer = useSyncViewer();
  const rename = useMutation(
    workspace.rename.mutationOptions({
      async onSuccess() {
        await Promise.all([syncViewer(), queryClient.invalidateQueries(workspace.list.queryFilter())]);
        onClose();
      },
    }),
  );
  return (
    <FormDialog
      title="Rename the workspace"
      submitLabel="Rename"
      change={rename}
      onSubmit={({ name = "" }) => rename.mutate({ name, seen: seenAfter(rename.error, opened) })}
      onClose={onClose}
    >
      <Field label="Name">
        <Input name="name" autoComplete="off" defaultValue={opened} required />
      </Field>
    </FormDialog>
  );
}
