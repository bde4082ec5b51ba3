import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import {
  awsSignature,
  bareMachine,
  bedrockError,
  federatedIdentity,
  ROLE_KEYS,
  startSignInServer,
} from "@whetstone/testing/providers";
import { afterEach, beforeEach, expect, it, vi } from "vitest";

import { createModel } from "../create-model";
import { asker, KEY, watching } from "../testing/helpers";
import { ACCOUNT, mocked } from "../testing/mocks";

const NOVA = "bedrock with Nova";
const CLAUDE = "bedrock with Claude";
const GEMINI = "vertex with Gemini";
const MACHINE = { apiKey: null, cloud: { signIn: "machine" } } as const;
const KEYS = { accessKeyId: "AKIATESTTESTTESTTEST", secretAccessKey: "secret-of-a-user-0123456789" };

const set = (variables: Record<string, string | undefined>): void => {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
};

let folder: string;
let signIn: Awaited<ReturnType<typeof startSignInServer>>;
beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), "whetstone-cloud-"));
  signIn = await startSignInServer();
  const inherited = Object.keys(process.env).filter((name) =>
    /^(AWS|AZURE|GOOGLE|GCLOUD)_|_proxy$/i.test(name),
  );
  set(Object.fromEntries(inherited.map((name) => [name, undefined])));
  set(bareMachine(folder, signIn.origin));
});
afterEach(async () => {
  await signIn.close();
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

it.each([
  ["azure", {}, /^Azure OpenAI.* signing in failed.*Set AZURE_OPENAI_API_KEY, or sign in/],
  [NOVA, {}, /needs a region\. Set AWS_REGION/],
  [NOVA, { AWS_REGION: "us-east-1" }, /signing in failed.*Set AWS_BEARER_TOKEN_BEDROCK, AWS_PROFILE/],
  [GEMINI, { GOOGLE_CLOUD_PROJECT: "p" }, /signing in failed.*gcloud auth application-default login/],
])("says what %s lacks with %j, before any call", async (name, variables, words) => {
  set(variables);
  const { mock, model, ask } = await mocked(name, undefined, MACHINE);
  await expect(model.check()).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringMatching(words),
  });
  const { watch, events } = watching();
  await expect(ask({}, undefined, watch)).rejects.toMatchObject({ kind: "fatal" });
  expect([mock.requests, events]).toEqual([[], ["sending", "turned away"]]);
});

it.each(["", "/", "/openai", "/openai/v1/", "/openai/deployments/old/chat/completions"])(
  "takes Azure's key from the machine, and its endpoint with the path %j",
  async (path) => {
    const { mock } = await mocked("azure");
    const model = createModel({ provider: "azure", modelId: "m", baseUrl: null, ...MACHINE });
    await expect(model.check()).rejects.toThrow("Set AZURE_OPENAI_ENDPOINT");
    set({ AZURE_OPENAI_ENDPOINT: mock.origin + path, AZURE_OPENAI_API_KEY: KEY });
    expect(await asker(model)()).toMatchObject({ text: "Hi." });
    expect(mock.requests[0].headers["api-key"]).toBe(KEY);
  },
);

it("signs in to Azure as the Azure CLI's user, and hides that token", async () => {
  const token = JSON.stringify({ accessToken: KEY, expires_on: Math.floor(Date.now() / 1000) + 3600 });
  writeFileSync(join(folder, "az"), `#!/bin/sh\necho '${token}'`, { mode: 0o755 });
  set({ AZURE_TOKEN_CREDENTIALS: "AzureCliCredential" });
  const responses = [
    { text: `Sent ${KEY}.` },
    { raw: { status: 401, body: { error: { message: `Bad ${KEY}` } } } },
  ];
  const { mock, ask } = await mocked("azure", () => responses.shift(), MACHINE);
  expect(await ask()).toMatchObject({ text: "Sent [key]." });
  await expect(ask()).rejects.toThrow(
    /refused the credentials \(HTTP 401\): Bad \[key\].*Cognitive Services/,
  );
  expect(mock.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
  expect(mock.requests[0].headers).not.toHaveProperty("api-key");
});

it.each([CLAUDE, NOVA])("signs for %s with a typed key alone, as AWS's own signer would", async (name) => {
  set({ AWS_BEARER_TOKEN_BEDROCK: KEY, AWS_SESSION_TOKEN: KEY, AWS_REGION: "eu-west-1" });
  const { mock, ask } = await mocked(name, undefined, {
    apiKey: KEYS.secretAccessKey,
    cloud: { signIn: "access-key", region: "us-west-2", accessKeyId: KEYS.accessKeyId },
    headers: { "X-Amzn-Bedrock-GuardrailIdentifier": "ours", "X-Gateway": "removed on the way" },
  });
  await ask();
  const [request] = mock.requests;
  expect(request.headers.authorization).toBe(await awsSignature(request, KEYS, "us-west-2"));
  expect(request.headers.authorization).toMatch(/host;x-amz-date;x-amzn-bedrock-guardrailidentifier,/);
  expect(request.headers["x-gateway"]).toBe("removed on the way");
  expect(JSON.stringify(request)).not.toContain(KEY);
});

it("takes AWS's keys and region from a profile, and prefers a Bedrock API key", async () => {
  const keys = `aws_access_key_id=${KEYS.accessKeyId}\naws_secret_access_key=${KEYS.secretAccessKey}`;
  writeFileSync(join(folder, "credentials"), `[work]\n${keys}`);
  writeFileSync(join(folder, "config"), "[profile work]\nregion=ap-south-1");
  set({ AWS_PROFILE: "work" });
  const { mock, ask } = await mocked(NOVA, undefined, MACHINE);
  await ask();
  set({ AWS_BEARER_TOKEN_BEDROCK: KEY });
  await ask();
  expect(mock.requests.map(({ headers }) => headers.authorization)).toEqual([
    await awsSignature(mock.requests[0], KEYS, "ap-south-1"),
    `Bearer ${KEY}`,
  ]);
});

it("takes on an AWS role once, and hides the token that a refusal repeats", async () => {
  set(federatedIdentity(folder, signIn.origin));
  const refusal = bedrockError(
    "AccessDeniedException",
    `It should be x-amz-security-token:${ROLE_KEYS.sessionToken}`,
  );
  const { mock, model, ask } = await mocked(CLAUDE, () => ({ raw: refusal }), MACHINE);
  await model.check();
  await expect(ask()).rejects.toThrow(/x-amz-security-token:\[key\].*bedrock:InvokeModel/);
  expect(mock.requests[0].headers.authorization).toBe(
    await awsSignature(mock.requests[0], ROLE_KEYS, "eu-west-1"),
  );
  expect(signIn.tokens).toHaveLength(1);
});

it.each([GEMINI, "vertex with Claude"])(
  "renews the machine's token for %s when it runs out",
  async (name) => {
    set({ ...federatedIdentity(folder, signIn.origin), GOOGLE_CLOUD_QUOTA_PROJECT: "payer" });
    const { mock, ask } = await mocked(name, undefined, MACHINE);
    for (const lifetimeS of [1, 3600, 3600]) {
      signIn.next.lifetimeS = lifetimeS;
      await ask();
    }
    expect(
      mock.requests.map(({ headers }) => [headers.authorization, headers["x-goog-user-project"]]),
    ).toEqual([0, 1, 1].map((index) => [`Bearer ${signIn.tokens[index]}`, "payer"]));
  },
);

it("tells a sign-in service that refuses from one that is down", async () => {
  set(federatedIdentity(folder, signIn.origin));
  const { ask } = await mocked(GEMINI, undefined, MACHINE);
  signIn.next.status = 400;
  await expect(ask()).rejects.toMatchObject({
    kind: "fatal",
    message: expect.stringContaining("invalid_grant"),
  });
  signIn.next.status = 503;
  await expect(ask()).rejects.toMatchObject({ kind: "transient" });
});

it("quotes nothing from a broken credential file", async () => {
  writeFileSync(join(folder, "broken.json"), '{"refresh_token": hunter2}');
  set({ GOOGLE_APPLICATION_CREDENTIALS: join(folder, "broken.json"), GOOGLE_CLOUD_PROJECT: "p" });
  const { model } = await mocked(GEMINI, undefined, MACHINE);
  await expect(model.check()).rejects.toThrow(/^(?!.*hunter).*Unable to read the credential file/);
});

it("uses a typed Google key with no sign-in service, whatever its file or the machine names", async () => {
  set({
    ...federatedIdentity(folder, signIn.origin),
    GOOGLE_VERTEX_API_KEY: KEY,
    GOOGLE_CLOUD_LOCATION: "eu",
  });
  const addresses = { token_uri: `${signIn.origin}/token`, universe_domain: "localhost" };
  const apiKey = JSON.stringify({ ...JSON.parse(ACCOUNT.file), ...addresses });
  const { mock, ask } = await mocked(GEMINI, undefined, { apiKey });
  await ask();
  expect(ACCOUNT.claimsOf(mock.requests[0].headers.authorization)).toMatchObject({
    iss: "runs@test-project.iam.gserviceaccount.com",
    scope: "https://www.googleapis.com/auth/cloud-platform",
  });
  expect(JSON.stringify(mock.requests)).not.toContain(KEY);
  expect(signIn.tokens).toEqual([]);
});

it.each(["azure", NOVA, GEMINI])(
  "leaves signing in to a gateway for %s that has its own token",
  async (name) => {
    set({ GOOGLE_CLOUD_PROJECT: "test-project" });
    const { mock, model, ask } = await mocked(name, undefined, {
      ...MACHINE,
      headers: { Authorization: "Bearer ours" },
    });
    await model.check();
    await ask();
    expect(mock.requests[0].headers.authorization).toBe("Bearer ours");
    expect(mock.requests[0].headers).not.toHaveProperty("api-key");
  },
);

const keyWith = (changes: object): string => JSON.stringify({ ...JSON.parse(ACCOUNT.file), ...changes });

it.each([
  ["vertex", { apiKey: keyWith({ type: "external_account" }) }, "another kind of credential"],
  ["vertex", { apiKey: keyWith({ type: "impersonated_service_account" }) }, "another kind of credential"],
  ["vertex", { apiKey: keyWith({ private_key: "key.pem" }) }, 'no usable "private_key"'],
  ["vertex", { apiKey: ACCOUNT.file.slice(0, 900) }, "not a whole JSON object"],
  ["vertex", { apiKey: ACCOUNT.file, modelId: "../../endpoints/1" }, "not the id of a model"],
  [
    "vertex",
    { apiKey: ACCOUNT.file, cloud: { signIn: "service-account", project: "p/.." } },
    '"Project" is not valid',
  ],
  ["vertex", { cloud: { signIn: "key" } }, "no such way to sign in"],
  ["bedrock", { cloud: { signIn: "key", region: "x.test/" } }, '"Region" is not valid'],
  ["bedrock", {}, '"Region" is empty'],
  ["bedrock", { apiKey: null, cloud: { signIn: "key", region: "us-east-1" } }, '"API key" is empty'],
  ["azure", {}, "needs its endpoint"],
])("refuses bad settings for %s (%#)", (provider, changes, words) => {
  expect(() => createModel({ provider, modelId: "m", apiKey: KEY, baseUrl: null, ...changes })).toThrow(
    words,
  );
});
