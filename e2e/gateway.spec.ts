// The command and the dashboard behind Tinyproxy, with a password and a private authority.

import { writeFileSync } from "node:fs";
import path from "node:path";

import { expect, test } from "@playwright/test";
import { hasTinyproxy, PROXY_PASSWORD, routingJob, startModelServer, startProxy } from "@whetstone/testing";

import { ADMIN, adminApi } from "./support/api";
import { runCommand } from "./support/command";
import { startDashboard } from "./support/dashboard";
import { button, fillConnection } from "./support/page";
import { expectSound } from "./support/screen";
import { temporaryFolder } from "./support/serve-process";

const TOKEN = "gw-0123456789abcdefgh";
const GATEWAY = "https://gateway.test/v1";
const job = routingJob({ cases: 10 });

test.skip(!process.env.CI && !hasTinyproxy(), "This needs tinyproxy.");

test("the command and a connection reach a gateway through a proxy, with a header", async ({ page }) => {
  const models = await startModelServer((request) =>
    request.headers["x-pass"] === TOKEN ? job.handler(request) : { status: 401 },
  );
  const hosts = { "gateway.test": models.url, "dashboard.test": "" };
  const proxy = await startProxy(hosts);
  const env = {
    HTTPS_PROXY: proxy.url,
    NODE_EXTRA_CA_CERTS: proxy.authority,
    NODE_OPTIONS: `--import=${proxy.noNames}`,
  };
  const dashboard = await startDashboard({ env });
  hosts["dashboard.test"] = dashboard.url;
  try {
    const cwd = temporaryFolder();
    writeFileSync(path.join(cwd, "SKILL.md"), job.skill);
    writeFileSync(path.join(cwd, "cases.csv"), job.csv);
    const run = [
      "eval",
      "--skill-path",
      "SKILL.md",
      "--eval-set",
      "cases.csv",
      "--model",
      "compatible/target",
      "--base-url",
      GATEWAY,
    ];
    const local = await runCommand([...run, "--header", `X-Pass: ${TOKEN}`, "--workers", "1"], { cwd, env });
    expect(local.code, local.stderr).toBe(0);
    // One tunnel carries every request.
    expect(proxy.tunnels).toEqual(["gateway.test:443"]);

    const api = await adminApi(dashboard.url, "sign-up");
    await page.request.post(`${dashboard.url}/api/auth/sign-in/email`, {
      data: ADMIN,
      headers: { origin: dashboard.url },
    });
    await page.goto(`${dashboard.url}/settings/connections`);
    const dialog = await fillConnection(page, GATEWAY, ["target"]);
    await button(page, "Add header").click();
    await dialog.getByLabel("Header 1", { exact: true }).fill("X-Pass");
    await dialog.getByLabel("Value of header 1").fill(TOKEN);
    expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(TOKEN);
    await dialog.getByRole("button", { name: "Save", exact: true }).click();
    await expect(page.getByText("Sends X-Pass")).toBeVisible();

    await button(page, "Edit local").click();
    await expect(dialog.getByLabel("Value of header 1")).toHaveValue("");
    await expectSound(page, "connection-headers");
    await dialog.getByRole("button", { name: "Save", exact: true }).click();
    await expect(dialog).toBeHidden();

    const { key } = await api.apiKeys.create.mutate({ name: "CI", role: "editor" });
    const remote = await runCommand([...run, "--server", "https://dashboard.test"], {
      cwd,
      env: { ...env, WHETSTONE_API_KEY: key },
    });
    expect(remote.code, remote.stderr).toBe(0);
    expect(JSON.parse(remote.stdout).score).toBe(JSON.parse(local.stdout).score);
    expect(proxy.tunnels).toContain("dashboard.test:443");
    for (const secret of [TOKEN, PROXY_PASSWORD])
      expect(JSON.stringify([local, remote, dashboard.output()])).not.toContain(secret);
  } finally {
    await Promise.all([dashboard.stop(), proxy.close(), models.close()]);
  }
});
