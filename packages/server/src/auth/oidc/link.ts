import { randomUUID } from "node:crypto";

import { resetRowId, type Tx } from "@whetstone/db";

import { revokeKeysOf } from "../../api-keys/service";
import { revokeInvitationsOf } from "../../members/invitations";
import type { Settings } from "../../settings";
import { lockWorkspace } from "../../workspace/lock";
import { actorsOf, recordForPerson } from "../account";
import { isKnownBrowser } from "../known-browser";
import type { Person } from "../viewer";
import { type Arrival, accountKey, homeWorkspaceId } from "./arrival";
import { Refusal } from "./refusals";

const REVOKED =
  "Its maker's account was linked to the identity provider from a browser that had never used it.";

/** Makes the provider the only way in to the account. Its password, reset link and sessions all end. */
async function link(tx: Tx, arrival: Arrival, user: Person): Promise<void> {
  const userId = user.id;
  await tx.verification.deleteMany({ where: { id: resetRowId(userId) } });
  await tx.account.deleteMany({ where: { userId } });
  await tx.session.deleteMany({ where: { userId } });
  await tx.account.create({ data: { id: randomUUID(), userId, ...accountKey(arrival) } });
  await tx.user.update({ where: { id: userId }, data: { emailVerified: true } });
  await recordForPerson(tx, user, "member.link", { email: user.email, issuer: arrival.oidc.issuer });
}

/**
 * Anyone could have typed this address into a password account. So the account is handed over only if it opens in the
 * company's own workspace or in none, and without the keys and invitations that its maker may hold.
 */
async function takeFromUnknownMaker(tx: Tx, { oidc }: Arrival, user: Person): Promise<void> {
  const actors = await actorsOf(tx, user);
  if (actors[0] && actors[0].workspaceId !== (await homeWorkspaceId(tx, oidc))) throw new Refusal("unproven");
  for (const actor of actors.toSorted((a, b) => a.workspaceId.localeCompare(b.workspaceId))) {
    await lockWorkspace(tx, actor.workspaceId);
    await revokeKeysOf(tx, actor, user.id, null, REVOKED);
    await revokeInvitationsOf(tx, actor, user.id, REVOKED);
  }
}

/**
 * For someone whom the provider sends for the first time. Links them to the account that has their address and returns
 * it, or returns null when the address is free for a new account.
 */
export async function claimAddress(tx: Tx, settings: Settings, arrival: Arrival): Promise<Person | null> {
  const { identity, intent } = arrival;
  const holder = await tx.user.findUnique({
    where: { email: identity.email },
    include: { accounts: { where: { providerId: accountKey(arrival).providerId } }, members: true },
  });
  if (!holder) return null;

  if (holder.accounts.length > 0) {
    // The provider has given the address to another person, or made the same person anew. Only an admin knows which.
    if (holder.members.length > 0 || intent.invitationToken === undefined) throw new Refusal("address-taken");
    await tx.user.update({ where: { id: holder.id }, data: { email: `${randomUUID()}@released.invalid` } });
    return null;
  }
  if (!holder.emailVerified && !isKnownBrowser(settings, intent.marks, holder.email)) {
    await takeFromUnknownMaker(tx, arrival, holder);
  }
  await link(tx, arrival, holder);
  return holder;
}
