export const ASKED_PATH_HEADER = "x-whetstone-path";

const BASE = "http://whetstone.invalid";

/** The page to open after signing in. Anything but a page of this site gives Home. */
export function toReturnPath(asked: unknown): string {
  if (typeof asked !== "string" || !asked.startsWith("/") || !URL.canParse(asked, BASE)) return "/";
  const { origin, pathname, search, hash } = new URL(asked, BASE);
  // "/.//host" has our origin, but its path is "//host", which a browser would read as another site.
  if (origin !== BASE || /^\/(\/|api\/|sign-(in|up)\b)/.test(pathname)) return "/";
  return pathname + search + hash;
}

export function authPath(page: "/sign-in" | "/sign-up", asked: unknown): string {
  const next = toReturnPath(asked);
  return next === "/" ? page : `${page}?${new URLSearchParams({ next })}`;
}
