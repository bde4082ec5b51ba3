import { hashToken, type ResetGrant, type Tx } from "@whetstone/db";
import { APIError } from "better-auth/api";

import { mayReset, resettableUsers } from "../members/reset-link";
import type { Settings } from "../settings";
import { BY_PASSWORD } from "./account";
import type { Person } from "./viewer";

type Reset = { user: Person; workspaceId?: string };

function unknownLink(): APIError {
  const message =
    "This link has been used or replaced, or was not copied whole. If you have set your password, sign in. If not, ask an admin for a new link.";
  return new APIError("NOT_FOUND", { message });
}

/** Returns whose reset link this is, if it can still be used. Otherwise throws an error that says what to do. */
export async function findReset(tx: Tx, settings: Settings, token: string): Promise<Reset> {
  const row = await tx.verification.findFirst({ where: { identifier: hashToken(token) } });
  if (!row) throw unknownLink();
  if (row.expiresAt <= new Date()) {
    throw new APIError("GONE", { message: "This link has expired. Ask an admin for a new one." });
  }
  const { userId, madeBy }: ResetGrant = JSON.parse(row.value);
  if (madeBy && !(await resettableUsers(tx, settings, [userId])).has(userId)) {
    const message = "This account now signs in through your identity provider, and needs no password.";
    throw new APIError("GONE", { message });
  }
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

/**
 * Uses a link up. It also undoes the account's link to the identity provider, so that someone whom the provider has given
 * a new id is linked again by their address.
 */
export async function spendReset(tx: Tx, settings: Settings, token: string): Promise<Reset> {
  const reset = await findReset(tx, settings, token);
  const { count } = await tx.verification.deleteMany({ where: { identifier: hashToken(token) } });
  if (count === 0) throw unknownLink();
  await tx.account.deleteMany({ where: { userId: reset.user.id, providerId: { not: BY_PASSWORD } } });
  return reset;
}
