import { readdir, readFile } from "node:fs/promises";
import path from "node:path";

import { expect, test } from "@playwright/test";
import { routingJob } from "@whetstone/testing";

import { type Dashboard, startDashboard } from "./support/dashboard";
import { button, link, saveSkill, signUp } from "./support/page";
import { expectSound } from "./support/screen";
import { ROOT } from "./support/serve-process";

const PAGES = path.join(ROOT, "apps/web/src/app/w/[workspace]");

let dashboard: Dashboard;

test.beforeAll(async () => {
  dashboard = await startDashboard();
});
test.afterAll(() => dashboard.stop());

test("a key works until it is revoked, a skill is deleted, and the audit log has each step", async ({
  page,
}) => {
  const { url } = dashboard;
  test.slow();
  await signUp(page, url);
  await expectSound(page, "home-empty");
  await link(page, "Add a skill").click();
  await saveSkill(page, "support-router", routingJob({ cases: 1 }).skill);
  await button(page, "Delete this skill").click();
  await expect(page.getByRole("dialog")).toContainText("Its 1 version");
  await expectSound(page, "delete-skill");
  await button(page, "Delete skill").click();
  await expect(page.getByRole("heading", { name: "No skills yet" })).toBeVisible();

  await page.goto(`${url}/settings/api-keys`);
  await expect(page.getByText("No API keys")).toBeVisible();
  await expectSound(page, "keys-empty");
  await button(page, "New key").click();
  await page.getByLabel("Name").fill("=CI");
  await page.keyboard.press("Enter");
  const key = await page.getByRole("textbox", { name: "API key" }).inputValue();
  await expectSound(page, "key-shown");
  await expect(button(page, "Copy")).toBeFocused();
  for (const next of [
    button(page, "Done"),
    button(page, "Close"),
    page.getByRole("dialog").getByRole("textbox"),
  ]) {
    await page.keyboard.press("Tab");
    await expect(next).toBeFocused();
  }
  await button(page, "Done").click();
  await expect(button(page, "New key")).toBeFocused();
  await expectSound(page, "keys");
  const exportStatus = async () =>
    (await fetch(`${url}/api/audit/export`, { headers: { authorization: `Bearer ${key}` } })).status;
  expect(await exportStatus()).toBe(200);
  await button(page, "Revoke =CI").click();
  await button(page, "Revoke key").click();
  await expect(page.getByText("No API keys")).toBeVisible();
  await expect(page.getByRole("main")).toBeFocused();
  expect(await exportStatus()).toBe(401);

  await link(page, "Audit log").click();
  const events = page.getByRole("list", { name: "Events" }).getByRole("listitem");
  await expect(events).toContainText([
    "Tester revoked the API key =CI",
    "Tester made the API key =CI",
    "Tester deleted the skill support-router",
    "Tester added the skill support-router",
  ]);
  await page.getByLabel("Action").selectOption("key");
  await page.reload();
  await expect(events).toHaveCount(2);
  await button(page, "Details").first().click();
  await expect(events.first()).toContainText("key.revoke");
  await expectSound(page, "audit-details");

  const started = page.waitForEvent("download");
  await link(page, "Export CSV").click();
  const csv = await readFile(await (await started).path(), "utf8");
  expect(csv.trimEnd().split("\n")).toHaveLength(3);
  expect(csv).toContain("'=CI");

  await page.getByLabel("To", { exact: true }).focus();
  // Back onto the calendar button of the field before.
  await page.keyboard.press("Shift+Tab");
  await expect(page.getByLabel("From")).toHaveCSS("outline-style", "solid");
  await page.getByLabel("From").fill("2999-01-01");
  await expect(page.getByText("No event matches")).toBeVisible();
  await expectSound(page, "audit-empty");
  await link(page, "Connections").click();
  await expect(button(page, "Add connection")).toBeVisible();
  await expectSound(page, "connections-empty");
  await page.goto(`${url}/runs/compare`);
  await expect(page.getByText("A comparison takes two runs")).toBeVisible();
  await expectSound(page, "compare-empty");

  // A page that fails on the server is drawn again in the browser, so only its status tells.
  for (const file of await readdir(PAGES, { recursive: true })) {
    if (path.basename(file) !== "page.tsx") continue;
    const address = `${url}/${path.dirname(file).replace(/\[\w+\]/, "1")}`;
    expect((await page.request.get(address)).status(), address).toBe(200);
  }
});
