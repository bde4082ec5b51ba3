import { useParams, usePathname, useRouter } from "next/navigation";

import { inWorkspace, withoutWorkspace } from "./address";

/** Returns a function that adds the current workspace, if there is one, to an address such as "/runs/4". */
export function useAddress(): (address: string) => string {
  const { workspace } = useParams<{ workspace?: string }>();
  return (address) => (workspace ? inWorkspace(workspace, address) : address);
}

/** The page's path within its workspace, such as "/runs/4". */
export function usePagePath(): string {
  return withoutWorkspace(usePathname());
}

/** A router for pages of the current workspace. */
export function useWorkspaceRouter(): Record<"push" | "replace", (address: string) => void> {
  const router = useRouter();
  const full = useAddress();
  return {
    push: (address) => router.push(full(address)),
    replace: (address) => router.replace(full(address)),
  };
}
