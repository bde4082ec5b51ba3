import { useParams, usePathname, useRouter } from "next/navigation";

import { inWorkspace, withoutWorkspace } from "./address";

/** Gives a function that makes "/runs/4" the address of that page in the workspace on show, if there is one. */
export function useAddress(): (address: string) => string {
  const { workspace } = useParams<{ workspace?: string }>();
  return (address) => (workspace ? inWorkspace(workspace, address) : address);
}

/** The page's path within its workspace, such as "/runs/4". */
export function usePagePath(): string {
  return withoutWorkspace(usePathname());
}

/** Opens another page of the workspace on show. */
export function useWorkspaceRouter(): Record<"push" | "replace", (address: string) => void> {
  const router = useRouter();
  const full = useAddress();
  return {
    push: (address) => router.push(full(address)),
    replace: (address) => router.replace(full(address)),
  };
}
