import type { Viewer } from "@whetstone/server";
import { useRouter } from "next/navigation";
import { useCallback, useEffect } from "react";
import { postAuth } from "@/features/auth/post-auth";
import { inWorkspace } from "@/lib/address";
import { useViewer } from "@/lib/viewer";

/** A full load of Home drops everything that the old workspace's pages have cached. */
export async function openWorkspace(workspaceId: string): Promise<void> {
  await postAuth("workspace/switch", { workspaceId });
  location.assign(inWorkspace(workspaceId, "/"));
}

/**
 * Returns a function that makes this tab's workspace the session's current one, and refreshes the page if the user's
 * role or the workspace's name has changed. A URL that names no workspace opens in the session's current one.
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

/** When this tab gets the focus, makes its workspace the session's current one. */
export function useSyncOnFocus(): void {
  const sync = useSyncViewer();
  useEffect(() => {
    addEventListener("focus", sync);
    return () => removeEventListener("focus", sync);
  }, [sync]);
}
