"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";

import { Notice } from "@/components/notice";
import { ALSO_IN, inWorkspace } from "@/lib/address";
import { usePagePath } from "@/lib/navigation";
import { useTRPC } from "@/lib/trpc";
import { setUrlState, useUrlState } from "@/lib/use-url-state";
import { useViewer } from "@/lib/viewer";

/** Says so when a link that names no workspace could have meant another one's run or review. */
export function GuessedWorkspace(): ReactNode {
  const { workspaceName } = useViewer();
  const path = usePagePath();
  const [alsoIn] = useUrlState(ALSO_IN);
  const [opened] = useState({ path, ids: alsoIn.split(",") });
  const workspaces = useQuery(useTRPC().workspace.list.queryOptions()).data ?? [];
  // The address is complete now, so whoever copies it should not pass the doubt on.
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
      The same number is in use elsewhere.
      {others.map(({ id, name }) => (
        <a key={id} href={inWorkspace(id, path + location.search)} className="link ml-2 underline">
          Open it in {name}
        </a>
      ))}
    </Notice>
  );
}
