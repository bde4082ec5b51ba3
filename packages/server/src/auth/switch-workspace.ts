import { storable } from "@whetstone/core";
import { APIError } from "better-auth/api";
import { z } from "zod";

import type { Call } from "./call";
import { readBody } from "./fields";
import { requireSession } from "./viewer";

/**
 * Sets the session's current workspace, which is used for URLs that name none. Responds with its name and the person's
 * role there.
 */
export async function switchWorkspace(call: Call): Promise<Response> {
  const { db } = call.runtime.app;
  const { id, user } = await requireSession(call.runtime, call.headers);
  const { workspaceId } = readBody(
    { workspaceId: z.string("Name a workspace.").transform(storable) },
    call.body,
  );
  const member = await db.member.findUnique({
    where: { workspaceId_userId: { workspaceId, userId: user.id } },
    select: { role: true, workspace: { select: { name: true } } },
  });
  if (!member) {
    const message = "You are not in that workspace. Ask one of its admins for an invitation link.";
    throw new APIError("NOT_FOUND", { message });
  }
  await db.session.updateMany({ where: { id }, data: { activeWorkspaceId: workspaceId } });
  return Response.json({ role: member.role, workspaceName: member.workspace.name });
}
