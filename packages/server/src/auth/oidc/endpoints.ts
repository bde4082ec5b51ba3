import type { OidcSettings } from "@whetstone/core/oidc-settings";
import { APIError } from "better-auth/api";
import { z } from "zod";

import type { Runtime } from "../../runtime";
import { limitLinks } from "../attempts";
import type { Call } from "../call";
import { FIRST_WORKSPACE_NAME, readBody, tokenSchema, workspaceNameSchema } from "../fields";
import { findInvitation } from "../join";
import { marksOf } from "../known-browser";
import { checkSetupToken, signUpMode } from "../sign-up";
import { admit } from "./admit";
import { readIdentity } from "./identity";
import { type Intent, intentSchema } from "./intent";
import { authorizationUrl, redeemCode } from "./provider";
import { Refusal, type RefusalReason, refusalSentence } from "./refusals";

/** A browser drops a cookie of over 4 KB, so the intent is kept short. */
const MOST_MARKS = 8;
const NEXT_BYTES = 500;

const FIELDS = {
  next: z
    .string()
    .refine((next) => Buffer.byteLength(JSON.stringify(next)) <= NEXT_BYTES)
    .optional()
    .catch(undefined),
  invitationToken: tokenSchema.optional(),
  setupToken: z.string().trim().optional(),
  workspaceName: workspaceNameSchema.optional(),
};

function requireOidc({ app }: Runtime): OidcSettings {
  if (app.settings.oidc) return app.settings.oidc;
  throw new APIError("NOT_FOUND", {
    message: "This server has no identity provider. Sign in with a password.",
  });
}

function logRefusal({ app }: Runtime, error: unknown): RefusalReason {
  if (error instanceof Refusal) {
    app.log.warn({ reason: error.reason, err: error.cause }, `A sign-in was refused. ${error.message}`);
    return error.reason;
  }
  app.log.error({ err: error }, "A sign-in through the identity provider failed.");
  return "fault";
}

/** Checks a link or the setup token now, so that nobody goes to the provider only to be refused for it. */
async function readIntent(call: Call): Promise<Intent> {
  const { db, settings } = call.runtime.app;
  const { next, invitationToken, setupToken = "", workspaceName } = readBody(FIELDS, call.body);
  const intent = { next, invitationToken, marks: marksOf(settings, call.headers).slice(-MOST_MARKS) };
  if (invitationToken !== undefined) await limitLinks(call, () => findInvitation(db, invitationToken));
  const mode = await signUpMode(db, settings);
  if (mode === "open" || mode === "closed") return intent;
  if (mode === "first-with-token") await limitLinks(call, async () => checkSetupToken(settings, setupToken));
  return { ...intent, firstWorkspaceName: workspaceName || FIRST_WORKSPACE_NAME };
}

/**
 * Answers with the provider's address, for the page to open. A redirect would not do, because the content security
 * policy keeps a form from leading to another site.
 */
export async function startOidc(call: Call): Promise<Response> {
  const { runtime } = call;
  const oidc = requireOidc(runtime);
  const { headers, response: secrets } = await runtime.auth.api.startTrip({
    body: { intent: await readIntent(call) },
    returnHeaders: true,
  });
  const url = await authorizationUrl(oidc, secrets).catch((error: unknown) => {
    throw new APIError("BAD_GATEWAY", { message: refusalSentence(logRefusal(runtime, error)) });
  });
  return Response.json({ url }, { headers });
}

function readCode({ issuer }: OidcSettings, query: URLSearchParams): string {
  const [code, error] = [query.get("code"), query.get("error")];
  if ((query.get("iss") ?? issuer) !== issuer)
    throw new Refusal("bad-reply", "The reply names another issuer.");
  if (code && !error) return code;
  const said = `The provider sent no code, but ${JSON.stringify({ error, description: query.get("error_description") })}.`;
  throw new Refusal(error === "access_denied" ? "denied" : "bad-reply", said);
}

/** The provider sends the browser back here. It goes on to the sign-in page, which opens `next` or shows the refusal. */
export async function finishOidc(runtime: Runtime, request: Request): Promise<Response> {
  const oidc = requireOidc(runtime);
  const query = new URL(request.url).searchParams;
  const page = new URL("/sign-in", oidc.redirectUri);
  const cookies: string[] = [];
  try {
    const trip = await runtime.auth.api
      .endTrip({ body: { state: query.get("state") ?? "" }, headers: request.headers, returnHeaders: true })
      .catch(() => {
        throw new Refusal(
          "expired",
          "Its state is not one that this browser was given in the last 10 minutes.",
        );
      });
    cookies.push(...trip.headers.getSetCookie());
    const intent = intentSchema.parse(trip.response.intent);
    if (intent.next) page.searchParams.set("next", intent.next);

    const identity = await readIdentity(oidc, await redeemCode(oidc, readCode(oidc, query), trip.response));
    const session = await admit(runtime.app, { oidc, identity, intent }, request.headers);
    cookies.push(...session.getSetCookie());
  } catch (error) {
    page.searchParams.set("refused", logRefusal(runtime, error));
  }
  const headers = new Headers({ location: page.href, "cache-control": "no-store" });
  for (const cookie of cookies) headers.append("set-cookie", cookie);
  return new Response(null, { status: 303, headers });
}
