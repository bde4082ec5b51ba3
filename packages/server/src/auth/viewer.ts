import { APIError } from "better-auth/api";

import { type Actor, ROLES } from "../access/roles";
import type { Runtime } from "../runtime";

/** An actor, with what a page shows of them. */
export type Viewer = Actor & { email: string; workspaceName: string };

export type Person = { id: string; name: string; email: string };

type Session = { id: string; workspaceId: string | null; user: Person };

/** Each page names the workspace that it shows, so that a switch in another tab cannot redirect what it does. */
const WORKSPACE_HEADER = "x-whetstone-workspace";

/** Copies the headers and adds the workspace header, for a page or a download whose URL names its workspace. */
export function namingWorkspace(headers: Headers, workspaceId: string | null | undefined): Headers {
  const named = new Headers([...headers]);
  // An id has nothing to encode, and other text must not break the header.
  if (workspaceId) named.set(WORKSPACE_HEADER, encodeURIComponent(workspaceId));
  return named;
}

/** A session is only prolonged when there are `responseHeaders` to carry its new cookie. */
export async function findSession(
  { auth }: Runtime,
  headers: Headers,
  responseHeaders?: Headers,
): Promise<Session | null> {
  const query = { disableRefresh: !responseHeaders };
  const found = await auth.api.getSession({ headers, query, returnHeaders: true });
  for (const cookie of found.headers.getSetCookie()) responseHeaders?.append("set-cookie", cookie);
  if (!found.response) return null;
  const { session, user } = found.response;
  return { id: session.id, workspaceId: session.activeOrganizationId ?? null, user };
}

export async function requireSession(runtime: Runtime, headers: Headers): Promise<Session> {
  const session = await findSession(runtime, headers);
  if (!session) throw new APIError("UNAUTHORIZED", { message: "You are signed out. Sign in again." });
  return session;
}

/**
 * Who sent a request, or null. Membership is read each time, so a removal or a new role applies at once. A request that
 * names no workspace uses the session's current one, or else the person's first.
 */
export async function findViewer(
  runtime: Runtime,
  headers: Headers,
  responseHeaders?: Headers,
): Promise<Viewer | null> {
  const session = await findSession(runtime, headers, responseHeaders);
  if (!session) return null;

  const { id: userId, name, email } = session.user;
  const members = await runtime.app.db.member.findMany({
    where: { userId, workspaceId: headers.get(WORKSPACE_HEADER) ?? undefined },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    select: { workspaceId: true, role: true, workspace: { select: { name: true } } },
  });
  const member = members.find(({ workspaceId }) => workspaceId === session.workspaceId) ?? members[0];
  const role = ROLES.find((known) => known === member?.role);
  if (!member || !role) return null;
  return { userId, name, email, workspaceId: member.workspaceId, workspaceName: member.workspace.name, role };
}
