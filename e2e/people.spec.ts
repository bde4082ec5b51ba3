import { expect, type Page, test } from "@playwright/test";

import { runCommand } from "./support/command";
import { type Dashboard, startDashboard } from "./support/dashboard";
import { button, link, signUp } from "./support/page";
import { invite, join, openMembers, PASSWORD } from "./support/people";
import { expectSound } from "./support/screen";
import { postgresPid } from "./support/serve-process";

const NEW_PASSWORD = "a different password";

let dashboard: Dashboard;
test.beforeEach(async () => {
  dashboard = await startDashboard();
});
test.afterEach(() => dashboard.stop());

const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true });
const members = (page: Page) => page.getByRole("list", { name: "Members" }).getByRole("listitem");

async function choose(page: Page, menu: string, item: string) {
  await button(page, menu).click();
  await page.getByRole("menu").getByText(item, { exact: true }).click();
}

test("a person is invited, gets a new role and a new password, is removed and comes back", async ({
  page,
  browser,
}) => {
  test.slow();
  const guest = await (await browser.newContext()).newPage();
  await signUp(page, dashboard.url);
  const used = await invite(page, "Editor");
  await expectSound(page, "members");
  const email = await join(guest, used, "Guest");
  await guest.goto(used);
  await expect(guest.getByText("This invitation has been used.")).toBeVisible();
  await expectSound(guest, "used-link");

  await page.reload();
  await choose(page, "Manage Guest", "Change role");
  await expect(page.getByRole("radio", { name: "Editor" })).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(page.getByRole("radio", { name: "Reviewer" })).toBeChecked();
  await expectSound(page, "change-role");
  await button(page, "Change role").click();
  await expect(members(page).last()).toContainText("Reviewer");
  await expect(button(page, "Manage Guest")).toBeFocused();

  await link(page, "Review policy").click();
  await page.getByLabel("Approvals needed").selectOption("2");
  await expect(page.getByText("a request from one of them needs only 1 approval")).toBeVisible();
  await button(page, "Save policy").click();
  await expect(page.getByText("Saved.")).toBeVisible();
  await expectSound(page, "review-policy");

  await link(page, "Members").click();
  await choose(page, "Manage Guest", "Reset password");
  await button(page, "Make link").click();
  await expect(button(page, "Copy")).toBeFocused();
  // As over plain HTTP.
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await button(page, "Copy").click();
  await expect(button(page, "Copied")).toBeVisible();
  await expectSound(page, "reset-link");
  await guest.goto(await page.getByLabel("Reset link").inputValue());
  await button(page, "Done").click();
  await expect(button(page, "Manage Guest")).toBeFocused();
  await guest.getByLabel("New password").fill(NEW_PASSWORD);
  await expectSound(guest, "reset-password");
  await button(guest, "Set password").click();

  await choose(guest, "Account: Guest", "Change password");
  await guest.getByLabel("Current password").fill(NEW_PASSWORD);
  await guest.getByLabel("New password").fill(PASSWORD);
  await expectSound(guest, "change-password");
  await button(guest, "Change password").click();
  await expect(button(guest, "Done")).toBeFocused();
  await button(guest, "Done").click();
  await expect(button(guest, "Account: Guest")).toBeFocused();

  await choose(page, "Manage Guest", "Remove");
  await button(page, "Remove member").click();
  await expect(members(page)).toHaveCount(1);
  await expect(page.getByRole("list", { name: "Members" })).toBeFocused();
  await guest.reload();
  await guest.getByLabel("Email").fill(email);
  await guest.getByLabel("Password").fill(PASSWORD);
  await button(guest, "Sign in").click();
  await expect(heading(guest, "You are not in any workspace")).toBeVisible();
  await expectSound(guest, "no-workspace");
  await button(guest, "Sign out").click();
  await expect(heading(guest, "Sign in")).toBeVisible();

  await guest.goto(await invite(page, "Viewer"));
  await button(guest, "Sign in").click();
  await guest.getByLabel("Email").fill(email);
  await guest.getByLabel("Password").fill(PASSWORD);
  await expectSound(guest, "join");
  await button(guest, "Sign in and join").click();
  await openMembers(guest);
  await expect(members(guest)).toContainText([/Admin/, /Viewer/]);
  await expect(button(guest, "Invite someone")).toBeHidden();
});

test("a tab stays in its workspace when another tab switches", async ({ page, context }) => {
  await signUp(page, dashboard.url);
  const other = await context.newPage();
  await other.goto(`${dashboard.url}/settings/members`);
  await expect(members(other)).toHaveCount(1);
  await choose(other, "Workspace: My workspace", "New workspace");
  await other.getByRole("textbox", { name: "Name" }).fill("Second");
  await button(other, "Make workspace").click();
  await expect(button(other, "Workspace: Second")).toBeVisible();

  await invite(page, "Viewer");
  await expect(page.getByText("Anyone with the link")).toBeVisible();
  await openMembers(other);
  await expect(heading(other, "No open invitations")).toBeVisible();

  await button(other, "Workspace: Second").click();
  await expectSound(other, "workspace-menu");
  await other.keyboard.press("Escape");
  await expect(button(other, "Workspace: Second")).toBeFocused();
  await choose(other, "Manage Tester", "Leave workspace");
  await expect(button(other, "Leave workspace")).toBeDisabled();
  await expectSound(other, "last-admin");
  await other.keyboard.press("Escape");
  await choose(other, "Workspace: Second", "Rename this workspace");
  await other.getByRole("textbox", { name: "Name" }).fill("Renamed");
  await button(other, "Rename").click();
  await choose(other, "Workspace: Renamed", "My workspace");
  await expect(button(other, "Workspace: My workspace")).toBeVisible();
  await openMembers(other);
  await expect(other.getByText("Anyone with the link")).toBeVisible();
});

test("guessing is stopped whatever address it claims, and `recover` gets the admin back in", async ({
  request,
}) => {
  const { url, dataDir } = dashboard;
  const email = "admin@example.com";
  const post = async (path: string, data: object, claimed = "192.0.2.1") => {
    const headers = { origin: dashboard.url, "x-forwarded-for": claimed };
    return (
      await fetch(`${dashboard.url}/api/auth/${path}`, {
        method: "POST",
        headers,
        body: JSON.stringify(data),
      })
    ).status;
  };
  const env = { WHETSTONE_DATA_DIR: dataDir, PORT: new URL(url).port };
  const run = (address: string) => runCommand(["recover", address], { cwd: dataDir, env });
  const recover = async () => new URL((await run(email)).stdout);
  const reset = ({ hash }: URL) => post("password/reset", { token: hash.slice(1), password: NEW_PASSWORD });

  await post("sign-up/email", { name: "Admin", email, password: PASSWORD });
  const statuses = [];
  for (let n = 1; n <= 11; n++)
    statuses.push(await post("sign-in/email", { email, password: "wrong" }, `192.0.2.${n}`));
  expect(statuses.slice(-2)).toEqual([401, 429]);

  const whileRunning = await recover();
  expect((await request.get(whileRunning.href)).status()).toBe(200);
  expect(await reset(whileRunning)).toBe(200);
  expect(await run("nobody@example.com")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("No account"),
  });

  await dashboard.stop();
  const whileStopped = await recover();
  expect(postgresPid(dataDir)).toBeNull();
  dashboard = await startDashboard({ dataDir });
  expect(await reset(whileStopped)).toBe(200);
});
