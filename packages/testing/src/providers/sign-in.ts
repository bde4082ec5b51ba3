import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";

export const ROLE_KEYS = {
  accessKeyId: "ASIATESTTESTTESTTEST",
  secretAccessKey: "secret-of-the-role-0123456789",
  sessionToken: "token-of-the-role-0123456789",
};

type SignInServer = {
  origin: string;
  /** The tokens that it gave out, in order. */
  tokens: string[];
  /** What it answers with, and how long the next token lasts. */
  next: { status: number; lifetimeS: number };
  close(): Promise<void>;
};

/** The token services of Entra ID, AWS and Google, on loopback. Entra ID's names itself by `entraOrigin`. */
export async function startSignInServer(entraOrigin = "https://login.test"): Promise<SignInServer> {
  const tokens: string[] = [];
  const next = { status: 200, lifetimeS: 3600 };

  function answer(path: string, form: URLSearchParams): string | null {
    if (form.get("Action") === "AssumeRoleWithWebIdentity") {
      tokens.push(ROLE_KEYS.sessionToken);
      return `<AssumeRoleWithWebIdentityResponse><AssumeRoleWithWebIdentityResult><Credentials>
        <AccessKeyId>${ROLE_KEYS.accessKeyId}</AccessKeyId><SecretAccessKey>${ROLE_KEYS.secretAccessKey}</SecretAccessKey>
        <SessionToken>${ROLE_KEYS.sessionToken}</SessionToken>
        <Expiration>${new Date(Date.now() + next.lifetimeS * 1000).toISOString()}</Expiration>
      </Credentials></AssumeRoleWithWebIdentityResult></AssumeRoleWithWebIdentityResponse>`;
    }
    if (path.endsWith("/openid-configuration")) {
      const tenant = `${entraOrigin}/${path.split("/")[1]}`;
      return JSON.stringify({
        ...{ issuer: `${tenant}/v2.0`, jwks_uri: `${tenant}/keys` },
        ...{ authorization_endpoint: `${tenant}/authorize`, token_endpoint: `${tenant}/token` },
      });
    }
    if (!path.endsWith("/token")) return null;
    tokens.push(`access-token-0123456789-${tokens.length}`);
    return JSON.stringify({ access_token: tokens.at(-1), token_type: "Bearer", expires_in: next.lifetimeS });
  }

  const server = createServer(async (incoming, outgoing) => {
    const form = new URLSearchParams(await text(incoming));
    const body =
      next.status === 200 ? answer(incoming.url?.split("?")[0] ?? "", form) : '{"error":"invalid_grant"}';
    outgoing.writeHead(body === null ? 404 : next.status, { "content-type": "application/json" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    tokens,
    next,
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/** The variables of a CI job that trades its identity for AWS's and Google's tokens at `origin`. It writes their files. */
export function federatedIdentity(folder: string, origin: string): Record<string, string> {
  const [identity, google] = [join(folder, "identity"), join(folder, "google.json")];
  writeFileSync(identity, "identity-of-the-job");
  const account = {
    type: "external_account",
    audience: "//iam.googleapis.com/projects/1/locations/global/workloadIdentityPools/ci/providers/ci",
    subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
    token_url: `${origin}/token`,
    credential_source: { file: identity },
  };
  writeFileSync(google, JSON.stringify(account));
  return {
    AWS_REGION: "eu-west-1",
    AWS_ROLE_ARN: "arn:aws:iam::123456789012:role/ci",
    AWS_WEB_IDENTITY_TOKEN_FILE: identity,
    AWS_ENDPOINT_URL_STS: origin,
    GOOGLE_APPLICATION_CREDENTIALS: google,
    GOOGLE_CLOUD_PROJECT: "test-project",
  };
}
