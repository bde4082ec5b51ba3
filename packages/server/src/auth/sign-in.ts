import type { Db } from "@whetstone/db";
import { APIError, isAPIError } from "better-auth/api";
import { z } from "zod";

import { BY_PASSWORD } from "./account";
import { limitFailures } from "./attempts";
import type { Call } from "./call";
import { emailSchema, readBody } from "./fields";
import { isKnownBrowser, marksOf, rememberBrowser } from "./known-browser";

type Credentials = { email: string; password: string; workspaceId?: string };

const FIELDS = {
  email: emailSchema,
  password: z.string("Enter your password."),
};

function wrongPair(): APIError {
  const message = "That email address and password do not match an account. Check both and try again.";
  return new APIError("UNAUTHORIZED", { message });
}

/** Reads the password hash. `FOR SHARE` waits for any password change that is under way. */
async function passwordHashOf(db: Db, email: string): Promise<string | undefined> {
  const [account] = await db.$queryRaw<{ password: string }[]>`
    SELECT a.password FROM "Account" a JOIN "User" u ON u.id = a."userId"
    WHERE u.email = ${email} AND a."providerId" = ${BY_PASSWORD} FOR SHARE OF a`;
  return account?.password;
}

/** Checks the password, and answers with the cookie of a new session. */
export async function startSession(
  call: Call,
  { email, password, workspaceId }: Credentials,
): Promise<Response> {
  const { app, auth } = call.runtime;
  const checkedHash = await passwordHashOf(app.db, email);
  const { headers, response } = await auth.api
    .signInEmail({ body: { email, password }, headers: call.headers, returnHeaders: true })
    .catch((error: unknown) => {
      throw isAPIError(error) && error.statusCode < 500 ? wrongPair() : error;
    });

  const where = { token: response.token };
  // If the password was reset while the old one was being checked, the reset missed this new session, so end it here.
  if ((await passwordHashOf(app.db, email)) !== checkedHash) {
    await app.db.session.deleteMany({ where });
    throw wrongPair();
  }
  if (workspaceId) await app.db.session.updateMany({ where, data: { activeWorkspaceId: workspaceId } });
  rememberBrowser(app.settings, headers, email);
  return Response.json({}, { headers });
}

export function signIn(call: Call): Promise<Response> {
  const credentials = readBody(FIELDS, call.body);
  const { email } = credentials;
  const { address } = call;
  const { settings } = call.runtime.app;
  // A browser that has signed in before has a counter that strangers cannot fill.
  const subjects = isKnownBrowser(settings, marksOf(settings, call.headers), email)
    ? { "known-browser": email }
    : { account: email, address, "account-at-address": address && `${email} ${address}` };
  return limitFailures(call, subjects, () => startSession(call, credentials));
}
