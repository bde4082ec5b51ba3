import { hashToken, type ResetGrant, resetRowId, type Tx } from "@whetstone/db";
import { APIError } from "better-auth/api";
import { z } from "zod";

import type { Role } from "../access/roles";
import { recordAudit } from "../audit/record";
import { mayReset } from "../members/reset-link";
import { limitFailures, limitLinks } from "./attempts";
import type { Call } from "./call";
import { newPasswordSchema, readBody, tokenSchema } from "./fields";
import { startSession } from "./sign-in";
import { type Person, requireSession } from "./viewer";

export type ResetPreview = { email: string };

type Change = { hash: string; reason?: string; keptSessionId?: string };

/**
 * Sets a password, ends the person's other sessions, deletes their reset link, and records it in each of their
 * workspaces' audit logs.
 */
async function setPassword(tx: Tx, { id: userId, name }: Person, change: Change): Promise<void> {
  await tx.verification.deleteMany({ where: { id: resetRowId(userId) } });
  await tx.account.updateMany({
    where: { userId, providerId: "credential" },
    data: { password: change.hash },
  });
  await tx.session.deleteMany({ where: { userId, id: { not: change.keptSessionId } } });
  for (const { workspaceId, role } of await tx.member.findMany({ where: { userId } })) {
    await recordAudit(
      tx,
      { userId, name, workspaceId, role: role as Role },
      { action: "password.change", targetId: userId, details: { label: name, reason: change.reason } },
    );
  }
}

function unknownLink(): APIError {
  const message =
    "This link has been used or replaced, or was not copied whole. If you have set your password, sign in. If not, ask an admin for a new link.";
  return new APIError("NOT_FOUND", { message });
}

async function findReset(tx: Tx, token: string): Promise<{ user: Person; workspaceId?: string }> {
  const row = await tx.verification.findFirst({ where: { identifier: hashToken(token) } });
  if (!row) throw unknownLink();
  if (row.expiresAt <= new Date()) {
    throw new APIError("GONE", { message: "This link has expired. Ask an admin for a new one." });
  }
  const { userId, madeBy }: ResetGrant = JSON.parse(row.value);
  if (madeBy && !(await mayReset(tx, madeBy, userId))) {
    const message =
      "Whoever made this link may no longer reset this password. Ask for a new one from someone who is an admin of all your workspaces, or from whoever runs the server.";
    throw new APIError("GONE", { message });
  }
  return {
    user: await tx.user.findUniqueOrThrow({ where: { id: userId } }),
    workspaceId: madeBy?.workspaceId,
  };
}

export async function previewReset(call: Call): Promise<Response> {
  const { token } = readBody({ token: tokenSchema }, call.body);
  const { user } = await limitLinks(call, () => findReset(call.runtime.app.db, token));
  return Response.json({ email: user.email } satisfies ResetPreview);
}

/** Uses up a link, and signs the person in. */
export async function resetPassword(call: Call): Promise<Response> {
  const { app, auth } = call.runtime;
  const { token, password } = readBody({ token: tokenSchema, password: newPasswordSchema }, call.body);
  // Check the link before hashing, which is slow and could be abused. The transaction checks it again.
  await limitLinks(call, () => findReset(app.db, token));
  const hash = await (await auth.$context).password.hash(password);

  const { user, workspaceId } = await app.db.$transaction(async (tx) => {
    const reset = await findReset(tx, token);
    const { count } = await tx.verification.deleteMany({ where: { identifier: hashToken(token) } });
    if (count === 0) throw unknownLink();
    await setPassword(tx, reset.user, { hash, reason: "A reset link was used." });
    return reset;
  });
  return startSession(call, { email: user.email, password, workspaceId });
}

export async function changePassword(call: Call): Promise<Response> {
  const { app, auth } = call.runtime;
  const { id, user } = await requireSession(call.runtime, call.headers);
  const fields = { currentPassword: z.string("Enter your current password."), password: newPasswordSchema };
  const { currentPassword, password } = readBody(fields, call.body);
  const passwords = (await auth.$context).password;
  const wrong = new APIError("FORBIDDEN", {
    message: "That is not your current password. If you have forgotten it, ask an admin for a reset link.",
  });

  const where = { userId: user.id, providerId: "credential" };
  const checkedHash = (await app.db.account.findFirst({ where }))?.password;
  await limitFailures(call, { "signed-in": user.id }, async () => {
    if (!checkedHash || !(await passwords.verify({ hash: checkedHash, password: currentPassword })))
      throw wrong;
  });
  const hash = await passwords.hash(password);
  await app.db.$transaction(async (tx) => {
    await setPassword(tx, user, { hash, keptSessionId: id });
    // If a reset ended this session meanwhile, fail rather than overwrite the password that the reset set.
    if ((await tx.session.count({ where: { id } })) === 0) throw wrong;
  });
  return Response.json({});
}
