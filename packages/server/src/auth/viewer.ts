import { type Actor, ROLES } from "../access/roles";
import type { Runtime } from "../runtime";

/** An actor, with what a page shows of them. */
export type Viewer = Actor & { email: string; workspaceName: string };

/**
 * Who sent a request, or null. Membership is read each time, so a removal or a new role applies at once.
 * A session is only prolonged when there are `responseHeaders` to carry its new cookie.
 */
export async function findViewer(
  { app, auth }: Runtime,
  headers: Headers,
  responseHeaders?: Headers,
): Promise<Viewer | null> {
  const query = { disableRefresh: !responseHeaders };
  const found = await auth.api.getSession({ headers, query, returnHeaders: true });
  for (const cookie of found.headers.getSetCookie()) responseHeaders?.append("set-cookie", cookie);
  const workspaceId = found.response?.session.activeOrganizationId;
  if (!found.response || !workspaceId) return null;

  const { id: userId, name, email } = found.response.user;
  const member = await app.db.member.findUnique({
    where: { workspaceId_userId: { workspaceId, userId } },
    select: { role: true, workspace: { select: { name: true } } },
  });
  const role = ROLES.find((known) => known === member?.role);
  if (!member || !role) return null;
  return { userId, name, email, workspaceId, workspaceName: member.workspace.name, role };
}
