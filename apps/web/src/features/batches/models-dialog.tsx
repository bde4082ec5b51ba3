import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { Dialog } from "@/components/dialog";
import { QueryState } from "@/components/query-state";
import { type ModelOption, modelOptions } from "@/features/new-run/models";
import { useTRPC } from "@/lib/trpc";

type ModelsDialogProps = {
  title: string;
  description: string;
  onClose(): void;
  children(options: ModelOption[]): ReactNode;
};

/** A wide dialog whose content waits for the workspace's models. */
export function ModelsDialog({ children, ...dialog }: ModelsDialogProps): ReactNode {
  const connections = useQuery(useTRPC().connections.list.queryOptions());
  return (
    <Dialog wide {...dialog}>
      <QueryState query={connections}>{(list) => children(modelOptions(list))}</QueryState>
    </Dialog>
  );
}
