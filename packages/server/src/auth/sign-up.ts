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
  NAME_CHARS,
  newPasswordSchema,
  readBody,
  tokenSchema,
  workspaceNameSchema,
} from "./fields";
import { findInvitation, joinWorkspace } from "./join";
import { rememberBrowser } from "./known-browser";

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

async function admit(tx: Tx, settings: Settings, setupToken: string): Promise<void> {
  let mode = await signUpMode(tx, settings);
  if (mode === "first" || mode === "first-with-token") {
    // If several people sign up at once, the lock lets one be first and makes the others check again.
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('whetstone:first-account'))`;
    mode = await signUpMode(tx, settings);
  }
  if (mode === "closed") {
    const message =
      "Sign-up is closed. Ask an admin for an invitation link, or sign in if you have an account.";
    throw new APIError("FORBIDDEN", { message });
  }
  // Compare hashes, so that the timing reveals nothing about the token.
  if (mode === "first-with-token" && hashToken(setupToken) !== hashToken(settings.setupToken ?? "")) {
    const message = "That is not the setup token. Copy it from what the server printed when it started.";
    throw new APIError("FORBIDDEN", { message });
  }
}

/**
 * Creates an account, a session and a membership in one transaction. The workspace is a new one, or the invitation's.
 */
export async function signUp(call: Call): Promise<Response> {
  const { app } = call.runtime;
  const { setupToken = "", invitationToken, workspaceName, ...account } = readBody(FIELDS, call.body);

  async function create(tx: Tx): Promise<Headers> {
    // Check the right to sign up first, or a stranger could learn which addresses have accounts.
    if (invitationToken === undefined) await admit(tx, app.settings, setupToken);
    else await findInvitation(tx, invitationToken, account.email);

    const { headers, response } = await createAuth(app, tx).api.signUpEmail({
      body: account,
      headers: call.headers,
      returnHeaders: true,
    });
    const { user } = response;
    const { workspaceId } = await (invitationToken === undefined
      ? createWorkspace(tx, user, workspaceName || "My workspace")
      : joinWorkspace(tx, user, invitationToken));
    await tx.session.updateMany({ where: { userId: user.id }, data: { activeWorkspaceId: workspaceId } });
    return headers;
  }

  const headers = await limitLinks(call, () => app.db.$transaction(create));
  rememberBrowser(app.settings, headers, account.email);
  return Response.json({}, { headers });
}
