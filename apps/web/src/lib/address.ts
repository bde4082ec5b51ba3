/**
 * Adds the workspace to the address of a page or a download, since /runs/4 is a different run in each workspace. An
 * address with no path, such as "?tab=cases", is returned unchanged.
 */
export function inWorkspace(workspaceId: string, address: string): string {
  if (!address.startsWith("/")) return address;
  if (address.startsWith("/api/"))
    return `${address}${address.includes("?") ? "&" : "?"}workspace=${workspaceId}`;
  return `/w/${workspaceId}${address.replace(/^\/(?=$|[?#])/, "")}`;
}

/** The opposite of `inWorkspace`, for a page's path. */
export function withoutWorkspace(path: string): string {
  return path.replace(/^\/w\/[^/]+\/?/, "/");
}

/** Added to an address whose workspace had to be guessed. It lists the other workspaces that it could have meant. */
export const ALSO_IN = "alsoIn";
