import { isSecureAddress, type OidcSettings } from "@whetstone/core/oidc-settings";
import { outboundFetch } from "@whetstone/models";
import { authorizationCodeRequest, createAuthorizationURL, verifyProviderIdToken } from "better-auth/oauth2";
import { createLocalJWKSet, decodeJwt } from "jose";
import { z } from "zod";

import { Refusal } from "./refusals";

const TIMEOUT_MS = 10_000;

const endpoint = z.string().refine(isSecureAddress, "It must be an https address.");
const discoverySchema = z.object({
  issuer: z.string(),
  authorization_endpoint: endpoint,
  token_endpoint: endpoint,
  jwks_uri: endpoint,
  userinfo_endpoint: endpoint.optional(),
  token_endpoint_auth_methods_supported: z.array(z.string()).default(["client_secret_basic"]),
});
const tokensSchema = z.object({ id_token: z.string(), access_token: z.string() });
const keysSchema = z.object({ keys: z.array(z.looseObject({ kty: z.string() })) });
const claimsSchema = z.looseObject({ sub: z.string().regex(/^[ -~]{1,255}$/) });
const errorSchema = z.object({ error: z.string(), error_description: z.string().optional() });

export type Claims = z.output<typeof claimsSchema>;
type Secrets = { codeVerifier: string; nonce: string };

/** What the provider says of a person. `askForMore` calls its user-info endpoint, if it has one. */
export type Statement = { claims: Claims; askForMore(): Promise<Claims | null> };

function parse<Value>(schema: z.ZodType<Value>, value: unknown, source: string): Value {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new Refusal(
    "bad-reply",
    `${source} is not what OpenID Connect asks for: ${z.prettifyError(parsed.error)}`,
  );
}

/** It follows no redirect, which could carry the client secret or a token to another host. */
async function ask<Value>(url: string, schema: z.ZodType<Value>, init: RequestInit = {}): Promise<Value> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await outboundFetch(url, { ...init, signal }).catch((cause: unknown) => {
    throw new Refusal("unreachable", `${url} could not be reached.`, { cause });
  });
  const body: unknown = await response.json().catch(() => null);
  if (response.ok) return parse(schema, body, `The reply of ${url}`);
  const said = Object.values(errorSchema.safeParse(body).data ?? {}).join(": ");
  const reason = response.status >= 500 || response.status === 429 ? "unreachable" : "bad-reply";
  throw new Refusal(reason, `${url} answered ${response.status}. ${said}`.trim());
}

/** Asked anew for each sign-in, so the server starts while the provider is down, and holds nothing that can go stale. */
async function discover({ issuer }: OidcSettings): Promise<z.output<typeof discoverySchema>> {
  const found = await ask(`${issuer.replace(/\/$/, "")}/.well-known/openid-configuration`, discoverySchema);
  if (found.issuer === issuer) return found;
  throw new Refusal(
    "bad-reply",
    `WHETSTONE_OIDC_ISSUER is ${issuer}, but the provider calls itself ${found.issuer}. The two must be the same.`,
  );
}

/** The provider's page that the browser is sent to. */
export async function authorizationUrl(
  oidc: OidcSettings,
  secrets: Secrets & { state: string },
): Promise<URL> {
  return createAuthorizationURL({
    id: "oidc",
    options: { clientId: oidc.clientId },
    authorizationEndpoint: (await discover(oidc)).authorization_endpoint,
    redirectURI: oidc.redirectUri,
    scopes: ["openid", "email", "profile"],
    ...secrets,
  });
}

/** Exchanges the code for an ID token, and verifies that. No token outlives the request. */
export async function redeemCode(
  oidc: OidcSettings,
  code: string,
  { codeVerifier, nonce }: Secrets,
): Promise<Statement> {
  const { issuer, clientId, clientSecret } = oidc;
  const found = await discover(oidc);
  const request = await authorizationCodeRequest({
    code,
    codeVerifier,
    redirectURI: oidc.redirectUri,
    options: { clientId, clientSecret },
    authentication: found.token_endpoint_auth_methods_supported.includes("client_secret_basic")
      ? "basic"
      : "post",
  });
  const tokens = await ask(found.token_endpoint, tokensSchema, { method: "POST", ...request });

  const idToken = {
    jwks: createLocalJWKSet(await ask(found.jwks_uri, keysSchema)),
    issuer,
    audience: clientId,
    // A token for several audiences names the client that it was given to.
    verifyClaims: ({ azp = clientId }: Record<string, unknown>) => azp === clientId,
  };
  if (!(await verifyProviderIdToken({ id: "oidc", idToken }, tokens.id_token, nonce))) {
    throw new Refusal(
      "bad-reply",
      "The ID token has a wrong signature, issuer, audience or nonce, or has expired. Check this server's clock, and that the provider signs with a key that it publishes.",
    );
  }
  const claims = parse(claimsSchema, decodeJwt(tokens.id_token), "The ID token");

  async function askForMore(): Promise<Claims | null> {
    if (!found.userinfo_endpoint) return null;
    const headers = { authorization: `Bearer ${tokens.access_token}` };
    const more = await ask(found.userinfo_endpoint, claimsSchema, { headers });
    if (more.sub === claims.sub) return more;
    throw new Refusal("bad-reply", "The provider's user info is about another person than its ID token.");
  }
  return { claims, askForMore };
}
