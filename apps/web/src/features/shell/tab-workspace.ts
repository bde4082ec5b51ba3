import type { Viewer } from "@whetstone/server";
import { useRouter } from "next/navigation";
import { useCallback, useEffect } from "react";

import { postAuth } from "@/features/auth/post-auth";
import { useViewer } from "@/lib/viewer";

let leaving = false;

/** A full load of Home drops everything that the old workspace's pages have cached. */
export async function openWorkspace(workspaceId: string): Promise<void> {
  await postAuth("workspace/switch", { workspaceId });
  leaving = true;
  location.assign("/");
}

/**
 * Gives a function that makes this tab's workspace the session's, and shows a new role or name.
 * A query names its workspace, but a reload, a download and a link opened in a new tab go by the session.
 */
export function useSyncViewer(): () => Promise<void> {
  const { workspaceId, workspaceName, role } = useViewer();
  const router = useRouter();
  return useCallback(async () => {
    // If it fails, so will the page's own queries, and they say why.
    const now = await postAuth<Pick<Viewer, "role" | "workspaceName">>("workspace/switch", {
      workspaceId,
    }).catch(() => null);
    if (now && (now.role !== role || now.workspaceName !== workspaceName)) router.refresh();
  }, [workspaceId, workspaceName, role, router]);
}

/** The session follows the tab that is in use. */
export function useSyncOnFocus(): void {
  const sync = useSyncViewer();
  useEffect(() => {
    const onFocus = (): void => {
      if (!leaving) void sync();
    };
    // Back can bring this page out of the browser's cache, with `leaving` still set.
    const onShow = (event: PageTransitionEvent): void => {
      if (!event.persisted) return;
      leaving = false;
      onFocus();
    };
    addEventListener("focus", onFocus);
    addEventListener("pageshow", onShow);
    return () => {
      removeEventListener("focus", onFocus);
      removeEventListener("pageshow", onShow);
    };
  }, [sync]);
}
