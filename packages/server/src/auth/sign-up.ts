import { storable } from "@whetstone/core";
import { type Db, hashToken, type Tx } from "@whetstone/db";
import { APIError } from "better-auth/api";
import { z } from "zod";

import type { Settings } from "../settings";
import { createWorkspace } from "../workspace/create";
import { limitLinks } from "./attempts";
import { createAuth } from "./auth";
import type { Call } from "./call";
import {
  emailSchema,
  FIRST_WORKSPACE_NAME,
  NAME_CHARS,
  newPasswordSchema,
  readBody,
  tokenSchema,
  workspaceNameSchema,
} from "./fields";
import { findInvitation, joinWorkspace } from "./join";
import { rememberBrowser } from "./known-browser";
import { isAtAllowedDomain } from "./oidc/identity";

/** `first`: nobody has an account yet. `first-with-token`: the same, and signing up needs the setup token. */
export type SignUpMode = "first" | "first-with-token" | "open" | "closed";

const FIELDS = {
  name: z
    .string("Enter your name.")
    .trim()
    .min(1, "Enter your name.")
    .max(NAME_CHARS, `Use at most ${NAME_CHARS} characters for your name.`)
    .transform(storable),
  email: emailSchema,
  password: newPasswordSchema,
  workspaceName: workspaceNameSchema.optional(),
  setupToken: z.string().trim().optional(),
  invitationToken: tokenSchema.optional(),
};

export async function signUpMode(db: Db | Tx, settings: Settings): Promise<SignUpMode> {
  if (await db.user.findFirst({ select: { id: true } })) return settings.openSignUp ? "open" : "closed";
  return settings.setupToken ? "first-with-token" : "first";
}

/** If several people sign up at once on an empty server, a lock lets one be first and makes the others check again. */
export async function lockedSignUpMode(tx: Tx, settings: Settings): Promise<SignUpMode> {
  const mode = await signUpMode(tx, settings);
  if (mode === "open" || mode === "closed") return mode;
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('whetstone:first-account'))`;
  return signUpMode(tx, settings);
}

export function checkSetupToken(settings: Settings, setupToken: string): void {
  // Compare hashes, so that the timing reveals nothing about the token.
  if (hashToken(setupToken) === hashToken(settings.setupToken ?? "")) return;
  const message = "That is not the setup token. Copy it from what the server printed when it started.";
  throw new APIError("FORBIDDEN", { message });
}

function admit(mode: SignUpMode, settings: Settings, setupToken: string): void {
  if (mode === "closed") {
    const message =
      "Sign-up is closed. Ask an admin for an invitation link, or sign in if you have an account.";
    throw new APIError("FORBIDDEN", { message });
  }
  if (mode === "first-with-token") checkSetupToken(settings, setupToken);
}

/** Nothing verifies the address of a password account, so one could be made under a colleague's name before they come. */
function refuseProvidersAddress({ oidc }: Settings, email: string): void {
  if (!oidc || !isAtAllowedDomain(oidc, email)) return;
  const message = `That address signs in with ${oidc.name}, not with a password. Use the button above.`;
  throw new APIError("BAD_REQUEST", { message });
}

/**
 * Creates an account, a session and a membership in one transaction. The workspace is a new one, or the invitation's.
 */
export async function signUp(call: Call): Promise<Response> {
  const { app } = call.runtime;
  const { setupToken = "", invitationToken, workspaceName, ...account } = readBody(FIELDS, call.body);

  async function create(tx: Tx): Promise<Headers> {
    const mode = await lockedSignUpMode(tx, app.settings);
    // Check the right to sign up first, or a stranger could learn which addresses have accounts.
    if (invitationToken === undefined) admit(mode, app.settings, setupToken);
    else await findInvitation(tx, invitationToken, account.email);
    if (mode === "open" || mode === "closed") refuseProvidersAddress(app.settings, account.email);

    const { headers, response } = await createAuth(app, tx).api.signUpEmail({
      body: account,
      headers: call.headers,
      returnHeaders: true,
    });
    const { user } = response;
    const { workspaceId } = await (invitationToken === undefined
      ? createWorkspace(tx, user, workspaceName || FIRST_WORKSPACE_NAME)
      : joinWorkspace(tx, user, invitationToken));
    await tx.session.updateMany({ where: { userId: user.id }, data: { activeWorkspaceId: workspaceId } });
    return headers;
  }

  const headers = await limitLinks(call, () => app.db.$transaction(create));
  rememberBrowser(app.settings, headers, account.email);
  return Response.json({}, { headers });
}
