"use client";

import type { Viewer } from "@whetstone/server";
import { holds, type Scope } from "@whetstone/server/roles";
import { createContext, type ReactNode, use } from "react";

const ViewerContext = createContext<Viewer | null>(null);

export function ViewerProvider({ value, children }: { value: Viewer; children: ReactNode }): ReactNode {
  return <ViewerContext value={value}>{children}</ViewerContext>;
}

/** The person who is signed in, in this tab's workspace. */
export function useViewer(): Viewer {
  const viewer = use(ViewerContext);
  if (!viewer) throw new Error("Only a signed-in page has a viewer.");
  return viewer;
}

/** Whether the viewer's role has `scope`. Use it only to hide controls: the server does the real check. */
export function useCan(scope: Scope): boolean {
  return holds(useViewer().role, scope);
}
