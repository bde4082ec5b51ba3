import { createServer } from "node:net";

import { expect, type Page, test } from "@playwright/test";
import { startIdentityProvider } from "@whetstone/testing/identity-provider";

import { listen } from "./faults/listen";
import { runCommand } from "./support/command";
import { startDashboard } from "./support/dashboard";
import { button } from "./support/page";
import { invite, openMembers } from "./support/people";
import { expectSound } from "./support/screen";

async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await new Promise((resolve) => server.close(resolve));
  return port;
}

async function logIn(page: Page, label: string, username: string) {
  await button(page, label).click();
  await page.getByLabel("Username").fill(username);
  await button(page, "Log in").click();
}

test("a company signs in through its provider, and the operator lets an admin in while that is down", async ({
  page,
  browser,
}) => {
  test.slow();
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const provider = await startIdentityProvider(url);
  for (const name of ["Ada", "Ben", "Cy"]) {
    provider.people.set(name, { name, email: `${name}@work.example`, email_verified: true });
  }
  provider.people.set("Eve", { email: "Ada@work.example", email_verified: false });
  const env = {
    ...provider.env,
    WHETSTONE_OIDC_DOMAINS: "work.example",
    WHETSTONE_OIDC_ROLE: "viewer",
    WHETSTONE_OIDC_NAME: "Acme ID",
    WHETSTONE_SETUP_TOKEN: "the-setup-token",
  };
  let dashboard = await startDashboard({ port, env });
  const guest = await (await browser.newContext()).newPage();
  try {
    await page.goto(url);
    await page.getByLabel("Setup token").filter({ visible: true }).fill("the-setup-token");
    await expectSound(page, "provider-first-account");
    await logIn(page, "Continue with Acme ID", "Ada");
    await expect(button(page, "Account: Ada")).toBeVisible();

    await guest.goto(await invite(page, "Reviewer"));
    await guest.getByText("Use a password instead").click();
    await expectSound(guest, "provider-join");
    await logIn(guest, "Join with Acme ID", "Ben");
    await expect(button(guest, "Account: Ben")).toBeVisible();

    await dashboard.stop();
    const { dataDir } = dashboard;
    dashboard = await startDashboard({ port, dataDir, env: { ...env, WHETSTONE_PASSWORDS: "off" } });
    await guest.context().clearCookies();
    await guest.goto(`${url}/settings/members`);
    await logIn(guest, "Sign in with Acme ID", "Eve");
    await expect(guest.getByText("has not verified your email address")).toBeVisible();
    await expect(guest.getByLabel("Password")).toHaveCount(0);
    await expectSound(guest, "provider-refusal");

    await guest.context().clearCookies();
    await logIn(guest, "Sign in with Acme ID", "Cy");
    const members = guest.getByRole("list", { name: "Members" }).getByRole("listitem");
    await expect(members).toHaveText([/Ada.*Admin/, /Ben.*Reviewer/, /Cy.*Viewer/]);

    provider.faults.set("/.well-known/openid-configuration", "down");
    await page.context().clearCookies();
    await page.goto(url);
    await button(page, "Sign in with Acme ID").click();
    await expect(page.getByText("could not reach your identity provider")).toBeVisible();
    const { stdout } = await runCommand(["recover", "ada@work.example"], {
      cwd: dataDir,
      env: { ...env, WHETSTONE_DATA_DIR: dataDir },
    });
    await page.goto(stdout.trim());
    await expect(page.getByRole("heading", { name: "Recover your account" })).toBeVisible();
    await expectSound(page, "provider-recover");
    await button(page, "Sign in").click();
    await openMembers(page);
    await button(page, "Manage Ben").click();
    await expect(page.getByRole("menuitem")).toHaveText(["Change role", "Remove"]);
  } finally {
    await Promise.all([dashboard.stop(), provider.close()]);
  }
});
