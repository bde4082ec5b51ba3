"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";

import { Notice } from "@/components/notice";
import { ALSO_IN, inWorkspace } from "@/lib/address";
import { usePagePath } from "@/lib/navigation";
import { useTRPC } from "@/lib/trpc";
import { setUrlState, useUrlState } from "@/lib/use-url-state";
import { useViewer } from "@/lib/viewer";

/**
 * Warns when a link named no workspace, and another of the user's workspaces has a run or review with the same number.
 */
export function GuessedWorkspace(): ReactNode {
  const { workspaceName } = useViewer();
  const path = usePagePath();
  const [alsoIn] = useUrlState(ALSO_IN);
  const [opened] = useState({ path, ids: alsoIn.split(",") });
  const workspaces = useQuery(useTRPC().workspace.list.queryOptions()).data ?? [];
  // Remove the parameter, so that a copied link, which now names its workspace, does not show this warning.
  useEffect(() => {
    if (alsoIn) setUrlState({ [ALSO_IN]: null });
  }, [alsoIn]);

  const others = workspaces.filter(({ id }) => opened.ids.includes(id));
  if (others.length === 0 || path !== opened.path) return null;
  return (
    <Notice
      tone="warn"
      title={`This link names no workspace, so it opened in ${workspaceName}.`}
      className="mt-4"
    >
      Another of your workspaces has a run or review with the same number.
      {others.map(({ id, name }) => (
        <a key={id} href={inWorkspace(id, path + location.search)} className="link ml-2 underline">
          Open it in {name}
        </a>
      ))}
    </Notice>
  );
}
