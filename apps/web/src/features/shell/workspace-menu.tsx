"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { ChevronsUpDown, Pencil, Plus } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { type ReactNode, useState } from "react";

import { Menu, MenuChoice, MenuItem, MenuSeparator } from "@/components/menu";
import { errorMessage } from "@/lib/errors";
import { useTRPC } from "@/lib/trpc";
import { useCan, useViewer } from "@/lib/viewer";

import { initial } from "./initial";
import { openWorkspace, useSyncOnFocus } from "./tab-workspace";
import { NewWorkspaceDialog, RenameWorkspaceDialog } from "./workspace-dialog";

function Mark({ name }: { name: string }): ReactNode {
  return (
    <span
      aria-hidden
      className="grid size-5 shrink-0 place-items-center rounded-sm bg-text font-semibold text-bg text-xs"
    >
      {initial(name)}
    </span>
  );
}

export function WorkspaceMenu(): ReactNode {
  const { workspaceId, workspaceName } = useViewer();
  const isAdmin = useCan("members:write");
  const list = useQuery(useTRPC().workspace.list.queryOptions());
  const open = useMutation({ mutationFn: openWorkspace });
  const [dialog, setDialog] = useState<"new" | "rename" | null>(null);
  useSyncOnFocus();

  const error = open.error ?? list.error;
  const trigger = (
    <button type="button" className="flex h-8 w-full items-center gap-2 rounded-md px-2 hover:bg-bg-muted">
      <Mark name={workspaceName} />
      <span className="truncate font-medium" title={workspaceName}>
        <span className="sr-only">Workspace: </span>
        {workspaceName}
      </span>
      <ChevronsUpDown className="size-3.5 text-text-3 md:ml-auto" />
    </button>
  );
  return (
    <>
      <Menu trigger={trigger} problem={error ? errorMessage(error) : undefined} onOpenChange={open.reset}>
        <DropdownMenu.RadioGroup aria-label="Workspaces" value={workspaceId}>
          {(list.data ?? [{ id: workspaceId, name: workspaceName }]).map(({ id, name }) => (
            <MenuChoice
              key={id}
              value={id}
              textValue={name}
              onSelect={(event) => {
                if (id === workspaceId) return;
                event.preventDefault();
                open.mutate(id);
              }}
            >
              <Mark name={name} />
              <span className="truncate">{name}</span>
            </MenuChoice>
          ))}
        </DropdownMenu.RadioGroup>
        {isAdmin && (
          <>
            <MenuSeparator />
            <MenuItem icon={Pencil} onSelect={() => setDialog("rename")}>
              Rename this workspace
            </MenuItem>
            <MenuItem icon={Plus} onSelect={() => setDialog("new")}>
              New workspace
            </MenuItem>
          </>
        )}
      </Menu>
      {dialog === "new" && <NewWorkspaceDialog onClose={() => setDialog(null)} />}
      {dialog === "rename" && <RenameWorkspaceDialog onClose={() => setDialog(null)} />}
    </>
  );
}
