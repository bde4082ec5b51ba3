/**
 * The full address of a page or a download in a workspace, since /runs/4 is another run in each.
 * An address with no path of its own, such as "?tab=cases", stays as it is.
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
