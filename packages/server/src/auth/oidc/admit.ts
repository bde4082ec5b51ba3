import { randomUUID } from "node:crypto";

import type { Tx } from "@whetstone/db";
import { isAPIError } from "better-auth/api";

import type { App } from "../../app";
import { recordAudit } from "../../audit/record";
import { createWorkspace } from "../../workspace/create";
import { recordForPerson } from "../account";
import { createAuth } from "../auth";
import { FIRST_WORKSPACE_NAME } from "../fields";
import { joinWorkspace } from "../join";
import { lockedSignUpMode, type SignUpMode } from "../sign-up";
import type { Person } from "../viewer";
import { type Arrival, accountKey, homeWorkspaceId } from "./arrival";
import { claimAddress } from "./link";
import { Refusal } from "./refusals";

/** Takes the address that the provider now gives, unless another account has it. */
async function followAddress(tx: Tx, user: Person, email: string): Promise<Person> {
  if (await tx.user.findUnique({ where: { email } })) return user;
  await recordForPerson(tx, user, "member.change-email", { from: user.email, to: email });
  return tx.user.update({ where: { id: user.id }, data: { email } });
}

async function joinHome(tx: Tx, { oidc }: Arrival, { id: userId, name, email }: Person): Promise<void> {
  const role = oidc.newcomerRole;
  if (!role)
    throw new Refusal("not-invited", `${email} has no invitation, and WHETSTONE_OIDC_ROLE is not set.`);
  const workspaceId = await homeWorkspaceId(tx, oidc);
  await tx.member.create({ data: { id: randomUUID(), workspaceId, userId, role } });
  await recordAudit(
    tx,
    { userId, name, workspaceId, role },
    { action: "member.join", targetId: userId, details: { label: name, email, role, issuer: oidc.issuer } },
  );
}

/** Only a new account is given a workspace. So someone who was removed, and still has an account, does not come back. */
async function addNewcomer(tx: Tx, arrival: Arrival, mode: SignUpMode): Promise<Person> {
  const { oidc, identity, intent } = arrival;
  const user = await tx.user.create({
    data: {
      id: randomUUID(),
      name: identity.name,
      email: identity.email,
      emailVerified: true,
      accounts: { create: { id: randomUUID(), ...accountKey(arrival) } },
    },
  });
  if (mode === "first" || mode === "first-with-token") {
    if (!intent.firstWorkspaceName) throw new Refusal("first-account");
    await createWorkspace(tx, user, intent.firstWorkspaceName);
  } else if (intent.invitationToken === undefined) {
    if (mode === "open" && !oidc.newcomerRole) await createWorkspace(tx, user, FIRST_WORKSPACE_NAME);
    else await joinHome(tx, arrival, user);
  }
  return user;
}

async function findPerson(tx: Tx, { settings }: App, arrival: Arrival): Promise<Person> {
  const { email } = arrival.identity;
  const mode = await lockedSignUpMode(tx, settings);
  // Two sign-ins with one address take turns, so that they cannot both make or link its account.
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`whetstone:address ${email}`}))`;
  const known = await tx.user.findFirst({ where: { accounts: { some: accountKey(arrival) } } });
  if (known) return followAddress(tx, known, email);
  return (await claimAddress(tx, settings, arrival)) ?? addNewcomer(tx, arrival, mode);
}

/**
 * Finds, links or makes the person's account, uses their invitation, and returns the cookie of a new session. A refusal
 * leaves nothing behind.
 */
export function admit(app: App, arrival: Arrival, requestHeaders: Headers): Promise<Headers> {
  return app.db.$transaction(async (tx) => {
    const user = await findPerson(tx, app, arrival);
    const { headers, response } = await createAuth(app, tx).api.openSession({
      body: { userId: user.id },
      headers: requestHeaders,
      returnHeaders: true,
    });
    const { invitationToken } = arrival.intent;
    if (invitationToken === undefined) return headers;

    const { workspaceId } = await joinWorkspace(tx, user, invitationToken, response.sessionId).catch(
      (error: unknown) => {
        throw isAPIError(error) ? new Refusal("invitation", error.message) : error;
      },
    );
    await tx.session.update({ where: { id: response.sessionId }, data: { activeWorkspaceId: workspaceId } });
    return headers;
  });
}
