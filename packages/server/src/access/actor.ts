import { findKeyActor } from "../api-keys/actor";
import { findViewer, namingWorkspace } from "../auth/viewer";
import type { Runtime } from "../runtime";
import type { Actor } from "./roles";

export const BAD_KEY =
  "This API key does not work: it is mistyped or revoked, or its maker no longer has its role. Make a new one in Settings, under API keys.";

/** The key that a request carries, even an empty one. Another scheme, such as a proxy's Basic, is not ours. */
export function keyOf({ headers }: Request): string | undefined {
  return /^bearer\b(.*)$/i.exec(headers.get("authorization") ?? "")?.[1]?.trim();
}

/**
 * Who sent a request, or null. A key that does not work never falls back to the cookie. A session is only
 * prolonged when there are `responseHeaders` to carry its new cookie.
 */
export function findActor(
  runtime: Runtime,
  request: Request,
  responseHeaders?: Headers,
): Promise<Actor | null> {
  const key = keyOf(request);
  if (key !== undefined) return findKeyActor(runtime.app.db, key);
  const named = new URL(request.url).searchParams.get("workspace");
  return findViewer(runtime, namingWorkspace(request.headers, named), responseHeaders);
}

/** What to say with a 401, to a program or a person outside the dashboard's pages. */
export function whyUnauthorized(request: Request): string {
  if (keyOf(request) !== undefined) return BAD_KEY;
  return 'You are signed out. Sign in, or send an API key as "Authorization: Bearer KEY".';
}
