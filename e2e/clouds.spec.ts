import { writeFileSync } from "node:fs";
import path from "node:path";

import { expect, test } from "@playwright/test";
import { hasTinyproxy, startProxy } from "@whetstone/testing";
import {
  bareMachine,
  federatedIdentity,
  serviceAccount,
  startProviderMock,
  startSignInServer,
} from "@whetstone/testing/providers";

import { runCommand } from "./support/command";
import { startDashboard } from "./support/dashboard";
import { button, signUp } from "./support/page";
import { expectSound } from "./support/screen";
import { temporaryFolder } from "./support/serve-process";

const SECRET = "client-secret-0123456789";

/** The three clouds on loopback, with their sign-in services behind a proxy that has a private authority. */
async function startClouds(folder: string) {
  const signIn = await startSignInServer();
  const proxy = await startProxy({ "login.test": signIn.origin, "tokens.test": signIn.origin });
  const [azure, bedrock, vertex] = await Promise.all([
    startProviderMock("azure"),
    startProviderMock("bedrock with Claude"),
    startProviderMock("vertex with Gemini"),
  ]);
  const bare = {
    ...bareMachine(folder, signIn.origin),
    ...{
      HTTPS_PROXY: proxy.url,
      NODE_EXTRA_CA_CERTS: proxy.authority,
      NODE_OPTIONS: `--import ${proxy.noNames}`,
    },
    ...{ AZURE_AUTHORITY_HOST: "https://login.test", AZURE_OPENAI_ENDPOINT: azure.origin },
    AWS_ENDPOINT_URL_BEDROCK_RUNTIME: bedrock.origin,
  };
  const close = () => Promise.all([signIn, proxy, azure, bedrock, vertex].map((server) => server.close()));
  return {
    azure,
    bedrock,
    vertex,
    proxy,
    bare,
    identity: federatedIdentity(folder, "https://tokens.test"),
    close,
  };
}

test.skip(!hasTinyproxy() && !process.env.CI, "This needs tinyproxy.");

test("the command signs in to each cloud through a proxy, or says what it lacks", async () => {
  const cwd = temporaryFolder();
  const { azure, bedrock, vertex, proxy, bare, identity, close } = await startClouds(cwd);
  try {
    writeFileSync(path.join(cwd, "SKILL.md"), "---\nname: greeter\ndescription: Greets.\n---\nGreet.");
    writeFileSync(path.join(cwd, "cases.csv"), "input,expected\nHello,Hi\nGood morning,Hi\n");
    const models = [`azure/${azure.modelId}`, `bedrock/${bedrock.modelId}`, `vertex/${vertex.modelId}`];
    const words = `eval --skill-path SKILL.md --eval-set cases.csv --harness chat --models ${models} --base-url vertex=${vertex.origin} --header ${models[1]}=X-Team:search`;
    const env = { ...bare, ...identity, AZURE_TENANT_ID: "tenant", AZURE_CLIENT_ID: "client" };

    const lacking = await runCommand(`${words} --dry-run`.split(" "), { cwd, env });
    expect(lacking).toMatchObject({ code: 2, stderr: expect.stringContaining("Set AZURE_OPENAI_API_KEY") });

    const ran = await runCommand(words.split(" "), { cwd, env: { ...env, AZURE_CLIENT_SECRET: SECRET } });
    expect(ran.code, ran.stderr).toBe(0);
    expect(
      [azure, bedrock, vertex].map(({ requests }) => requests.map(({ headers }) => headers.authorization)),
    ).toEqual(
      [/^Bearer access-token/, /^AWS4-HMAC-SHA256 Credential=ASIA/, /^Bearer access-token/].map((proof) =>
        Array(2).fill(expect.stringMatching(proof)),
      ),
    );
    expect(bedrock.requests[0]?.headers["x-team"]).toBe("search");
    expect(new Set(proxy.tunnels)).toEqual(new Set(["login.test:443", "tokens.test:443"]));
    expect(ran.stdout + ran.stderr).not.toMatch(/client-secret|access-token|of-the-role/);
  } finally {
    await close();
  }
});

test("an admin connects each cloud, with typed credentials or the server's own", async ({ page }) => {
  const { azure, bedrock, vertex, bare, identity, close } = await startClouds(temporaryFolder());
  // The dashboard needs its usual PATH to find Postgres.
  const { PATH: _, HOME: __, ...machine } = { ...bare, ...identity };
  const dashboard = await startDashboard({ env: { ...machine, WHETSTONE_CLOUD_CREDENTIALS: "bedrock" } });
  const dialog = page.getByRole("dialog");
  async function add(provider: string, signIn: string, typed: Record<string, string>) {
    await button(page, "Add connection").click();
    await dialog.getByLabel("Provider").selectOption(provider);
    await dialog.getByLabel("Signs in with").selectOption(signIn);
    for (const [label, text] of Object.entries(typed))
      await dialog.getByLabel(label, { exact: true }).fill(text);
  }
  async function testAndSave(screen: string) {
    await button(page, "Test").click();
    await expect(dialog.getByText("Works", { exact: true })).toBeVisible();
    await expectSound(page, screen);
    await button(page, "Save").click();
    await expect(dialog).toBeHidden();
  }
  const choose = (text: string) =>
    dialog
      .getByLabel("Service account key")
      .setInputFiles({ name: "key.json", mimeType: "application/json", buffer: Buffer.from(text) });
  try {
    await signUp(page, dashboard.url);
    await page.goto(`${dashboard.url}/settings/connections`);

    await add("azure", "machine", { Models: azure.modelId });
    await button(page, "Save").click();
    await expect(dialog.getByText("WHETSTONE_CLOUD_CREDENTIALS=azure")).toBeVisible();
    await button(page, "Cancel").click();

    const application = { "Tenant ID": "tenant", "Client ID": "client", "Client secret": SECRET };
    await add("azure", "client-secret", { ...application, Address: azure.origin, Models: azure.modelId });
    await testAndSave("connection-azure");

    await add("bedrock", "machine", { Models: bedrock.modelId });
    await testAndSave("connection-bedrock");

    await add("vertex", "service-account", { Address: vertex.origin, Models: vertex.modelId });
    await choose('{"type": "external_account"}');
    await expect(dialog.getByText("key.json is chosen.")).toBeVisible();
    await button(page, "Test").click();
    await expect(dialog.getByText("is another kind of credential")).toBeVisible();
    await choose(serviceAccount().file);
    await expect(dialog.getByText("is another kind of credential")).toBeHidden();
    await testAndSave("connection-vertex");

    await button(page, "Test Google Vertex AI").click();
    await expect(page.getByText("Works", { exact: true })).toBeVisible();
    await expectSound(page, "connections-clouds");
    expect(dashboard.output()).not.toMatch(/client-secret|access-token|of-the-role|PRIVATE KEY/);
  } finally {
    await dashboard.stop();
    await close();
  }
});
