import { createHash, createHmac, generateKeyPairSync, verify } from "node:crypto";

import { SignatureV4 } from "@smithy/signature-v4";

import type { JsonRequest } from "../json-server";

/** A Google key file for a new key, and a check that a bearer token was signed with it. */
export function serviceAccount(): { file: string; claimsOf(token: string): unknown } {
  const { privateKey, publicKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const key = {
    type: "service_account",
    project_id: "test-project",
    client_email: "runs@test-project.iam.gserviceaccount.com",
    private_key: privateKey.export({ type: "pkcs8", format: "pem" }),
  };
  return {
    file: JSON.stringify(key, null, 2),
    claimsOf(token) {
      const [head, claims = "", signature = ""] = token.replace("Bearer ", "").split(".");
      const signed = verify(
        "sha256",
        Buffer.from(`${head}.${claims}`),
        publicKey,
        Buffer.from(signature, "base64url"),
      );
      return signed ? JSON.parse(Buffer.from(claims, "base64url").toString()) : null;
    },
  };
}

class Sha256 {
  readonly #hash;

  constructor(secret?: unknown) {
    this.#hash = secret ? createHmac("sha256", secret as Uint8Array) : createHash("sha256");
  }

  update(data: unknown): void {
    this.#hash.update(data as Uint8Array);
  }

  digest(): Promise<Uint8Array> {
    return Promise.resolve(this.#hash.digest());
  }
}

type Keys = { accessKeyId: string; secretAccessKey: string; sessionToken?: string };

/** The `Authorization` header that AWS's own signer gives this request, over the headers that it claims to have signed. */
export async function awsSignature(
  { path, headers, body }: JsonRequest,
  credentials: Keys,
  region: string,
): Promise<string | undefined> {
  const names = /SignedHeaders=([^,]+)/.exec(headers.authorization ?? "")?.[1]?.split(";") ?? [];
  const signingDate = new Date(
    String(headers["x-amz-date"]).replace(/(....)(..)(..)T(..)(..)/, "$1-$2-$3T$4:$5:"),
  );
  const signer = new SignatureV4({
    service: "bedrock",
    region,
    credentials,
    sha256: Sha256,
    applyChecksum: false,
  });
  const request = {
    ...{ method: "POST", protocol: "http:", hostname: "127.0.0.1", path, body: JSON.stringify(body) },
    headers: Object.fromEntries(names.map((name) => [name, String(headers[name])])),
  };
  return (await signer.sign(request, { signingDate })).headers.authorization;
}
