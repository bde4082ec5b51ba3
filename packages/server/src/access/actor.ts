import { findKeyActor } from "../api-keys/actor";
import { findViewer, namingWorkspace } from "../auth/viewer";
import type { Runtime } from "../runtime";
import type { Actor } from "./roles";

export const BAD_KEY =
  "This API key does not work: it is mistyped or revoked, or the person who made it no longer has the role that it needs. Make a new one in Settings, under API keys.";

/** The Bearer key that a request carries, even an empty one. Other schemes, such as a proxy's Basic, are ignored. */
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

/** The message of a 401, for callers outside the dashboard's pages. */
export function whyUnauthorized(request: Request): string {
  if (keyOf(request) !== undefined) return BAD_KEY;
  return 'You are signed out. Sign in, or send an API key as "Authorization: Bearer KEY".';
}
