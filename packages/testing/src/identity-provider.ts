import { generateKeyPairSync, type KeyObject, sign } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

import Provider from "oidc-provider";

type Claims = Record<string, unknown>;
type Body = Record<string, unknown>;

export type IdentityProvider = {
  /** The settings that point a server at it. */
  env: Record<string, string>;
  /** By subject. `userInfo` replaces a person's claims at the user-info endpoint. */
  people: Map<string, Claims & { userInfo?: Claims }>;
  /** By path, such as `/token`. Changes that reply, or with "down" drops its connection. */
  faults: Map<string, "down" | ((body: Body) => Body)>;
  /** The same ID token with other claims, signed with the provider's key, with a stranger's, or not at all. */
  reissue(idToken: unknown, changes: Claims, signer?: "provider" | "stranger" | "nobody"): string;
  /** Signs in as a browser would, and returns the address that the provider sends it back to. No subject cancels. */
  visit(authorizationUrl: string, subject: string): Promise<URL>;
  close(): Promise<void>;
};

const CLIENT = { client_id: "whetstone", client_secret: "a client secret with + and % and :" };
const FORM = `<!doctype html><title>Provider</title>
  <form method="post"><label>Username <input name="subject"></label><button>Log in</button></form>`;

const newKey = (): KeyObject => generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey;
const encode = (value: unknown): string => Buffer.from(JSON.stringify(value)).toString("base64url");

async function interact(
  provider: Provider,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (request.method === "GET") return void response.setHeader("content-type", "text/html").end(FORM);
  const accountId = new URLSearchParams(await text(request)).get("subject");
  if (!accountId) return provider.interactionFinished(request, response, { error: "access_denied" });
  const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
  grant.addOIDCScope("openid email profile");
  const result = { login: { accountId }, consent: { grantId: await grant.save() } };
  return provider.interactionFinished(request, response, result);
}

async function visit(authorizationUrl: string, subject: string): Promise<URL> {
  const cookies: string[] = [];
  let url = new URL(authorizationUrl);
  const { origin } = url;
  while (url.origin === origin) {
    const response = await fetch(url, {
      redirect: "manual",
      headers: { cookie: cookies.join("; ") },
      ...(url.pathname.startsWith("/interaction/") && {
        method: "POST",
        body: new URLSearchParams({ subject }),
      }),
    });
    cookies.unshift(...response.headers.getSetCookie().map((line) => line.split(";")[0] ?? ""));
    const [location, body] = [response.headers.get("location"), await response.text()];
    if (!location) throw new Error(`The provider answered ${response.status}: ${body}`);
    url = new URL(location, url);
  }
  return url;
}

/**
 * A real OpenID Connect provider on loopback, for the Whetstone at `serverUrl`. It insists on PKCE. Its name is
 * localhost, so a browser takes it for another site than 127.0.0.1.
 */
export async function startIdentityProvider(serverUrl: string): Promise<IdentityProvider> {
  const people: IdentityProvider["people"] = new Map();
  const faults: IdentityProvider["faults"] = new Map();
  const key = newKey();
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://localhost:${(server.address() as AddressInfo).port}`;

  const provider = new Provider(issuer, {
    clients: [{ ...CLIENT, redirect_uris: [`${serverUrl}/api/auth/oidc/callback`] }],
    jwks: { keys: [{ ...key.export({ format: "jwk" }), kid: "key" }] },
    cookies: { keys: ["a key for the provider's cookies"] },
    claims: { email: ["email", "email_verified", "xms_edov"], profile: ["name"] },
    conformIdTokenClaims: false,
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_context, sub) => ({
      accountId: sub,
      claims: (use) => ({ ...((use === "userinfo" && people.get(sub)?.userInfo) || people.get(sub)), sub }),
    }),
  });
  provider.use(async (context, next) => {
    await next();
    const fault = faults.get(context.path);
    if (typeof fault === "function") context.body = fault(context.body as Body);
  });
  const answer = provider.callback();
  server.on("request", (request, response) => {
    if (faults.get(request.url ?? "") === "down") response.destroy();
    else if (request.url?.startsWith("/interaction/")) void interact(provider, request, response);
    else void answer(request, response);
  });

  return {
    env: {
      WHETSTONE_URL: serverUrl,
      WHETSTONE_OIDC_ISSUER: issuer,
      WHETSTONE_OIDC_CLIENT_ID: CLIENT.client_id,
      WHETSTONE_OIDC_CLIENT_SECRET: CLIENT.client_secret,
    },
    people,
    faults,
    visit,
    reissue(idToken, changes, signer = "provider") {
      const claims = JSON.parse(Buffer.from(String(idToken).split(".")[1] ?? "", "base64url").toString());
      const header = { alg: signer === "nobody" ? "none" : "RS256", kid: "key" };
      const signed = `${encode(header)}.${encode({ ...claims, ...changes })}`;
      if (signer === "nobody") return `${signed}.`;
      const signature = sign("sha256", Buffer.from(signed), signer === "provider" ? key : newKey());
      return `${signed}.${signature.toString("base64url")}`;
    },
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
