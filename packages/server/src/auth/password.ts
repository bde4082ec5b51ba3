import { randomUUID } from "node:crypto";

import { resetRowId, type Tx } from "@whetstone/db";
import { APIError } from "better-auth/api";
import { z } from "zod";

import { BY_PASSWORD, passwordsAreOn, recordForPerson } from "./account";
import { limitFailures, limitLinks } from "./attempts";
import type { Call } from "./call";
import { newPasswordSchema, readBody, tokenSchema } from "./fields";
import { findReset, spendReset } from "./reset";
import { startSession } from "./sign-in";
import { type Person, requireSession } from "./viewer";

/** While passwords are off, the link signs its holder in and sets none. */
export type ResetPreview = { email: string; setsPassword: boolean };

type Change = { hash: string; reason?: string; keptSessionId?: string };

/**
 * Sets a password, ends the person's other sessions, deletes their reset link, and records it in each of their
 * workspaces' audit logs.
 */
async function setPassword(tx: Tx, user: Person, { hash, reason, keptSessionId }: Change): Promise<void> {
  const userId = user.id;
  await tx.verification.deleteMany({ where: { id: resetRowId(userId) } });
  // An account that came from the identity provider has no password yet.
  const key = { providerId: BY_PASSWORD, accountId: userId };
  await tx.account.upsert({
    where: { providerId_accountId: key },
    create: { id: randomUUID(), userId, ...key, password: hash },
    update: { password: hash },
  });
  await tx.session.deleteMany({ where: { userId, id: { not: keptSessionId } } });
  await recordForPerson(tx, user, "password.change", { reason });
}

export async function previewReset(call: Call): Promise<Response> {
  const { token } = readBody({ token: tokenSchema }, call.body);
  const { db, settings } = call.runtime.app;
  const { user } = await limitLinks(call, () => findReset(db, settings, token));
  return Response.json({ email: user.email, setsPassword: passwordsAreOn(settings) } satisfies ResetPreview);
}

/** Uses up a link, and signs the person in. */
export async function resetPassword(call: Call): Promise<Response> {
  const { app, auth } = call.runtime;
  const { token, password } = readBody({ token: tokenSchema, password: newPasswordSchema }, call.body);
  // Check the link before hashing, which is slow and could be abused. The transaction checks it again.
  await limitLinks(call, () => findReset(app.db, app.settings, token));
  const hash = await (await auth.$context).password.hash(password);

  const { user, workspaceId } = await app.db.$transaction(async (tx) => {
    const reset = await spendReset(tx, app.settings, token);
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

  const where = { userId: user.id, providerId: BY_PASSWORD };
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
