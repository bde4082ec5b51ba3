import { expect, type Page, test } from "@playwright/test";
import { routingJob, startModelServer } from "@whetstone/testing";

import { ADMIN, setUpJob } from "./support/api";
import { type Dashboard, startDashboard } from "./support/dashboard";
import { button, fillConnection, link } from "./support/page";
import { invite, join } from "./support/people";
import { dropReply, EVERY_TRY } from "./support/replies";
import { expectSound } from "./support/screen";

const job = routingJob({ cases: 50, testSplit: true });

let dashboard: Dashboard;
let models: Awaited<ReturnType<typeof startModelServer>>;
let api: Awaited<ReturnType<typeof setUpJob>>["api"];
let page: Page;
let colleague: Page;

test.describe.configure({ mode: "serial" });
test.beforeAll(async ({ browser }) => {
  [dashboard, models] = await Promise.all([startDashboard(), startModelServer(job.handler)]);
  const { url } = dashboard;
  ({ api } = await setUpJob(url, job, models.url));
  const [local] = await api.connections.list.query();
  const price = { input: 1, output: 10 };
  await api.connections.update.mutate({
    ...local,
    connectionId: local.id,
    prices: { target: price, optimizer: price },
  });
  page = await (await browser.newContext()).newPage();
  colleague = await (await browser.newContext()).newPage();
  await page.request.post(`${url}/api/auth/sign-in/email`, { data: ADMIN, headers: { origin: url } });
  await page.goto(url);
  await join(colleague, await invite(page, "Admin"), "Second Tester");
});
test.afterAll(() => Promise.all([page.close(), colleague.close(), dashboard.stop(), models.close()]));

test("New run keeps its form, and starts one run through lost replies, a reload and a double click", async () => {
  await page.goto(`${dashboard.url}/runs/new`);
  const limit = page.getByLabel("Spending limit");
  await limit.fill("0.01");
  await expect(page.getByText("so it will make none")).toBeVisible();
  await expect(button(page, "Start run")).toBeDisabled();
  await limit.fill("25");
  await link(page, "Datasets").click();
  await expect(page.getByRole("heading", { name: "Datasets" })).toBeVisible();
  await page.goBack();
  await expect(limit).toHaveValue("25");

  await dropReply(page, "runs.start", EVERY_TRY);
  await button(page, "Start run").click();
  await expect(page.getByText("The server did not answer.")).toBeInViewport();
  await page.reload();
  await expect(limit).toHaveValue("25");
  await button(page, "Start run").dblclick();
  await expect(page.getByRole("heading", { name: "Run 1" })).toBeVisible();
  expect((await api.runs.list.query({})).items).toHaveLength(1);

  await page.getByRole("tab", { name: "Settings" }).click();
  await expect(page.locator("dt:text('Longest answer') + dd")).toHaveText("4,096");
  await page.goto(`${dashboard.url}/runs/new`);
  await expect(limit).toHaveValue("");
});

test("a dialog keeps what was typed, and a lost reply still gives its one link", async () => {
  await page.goto(`${dashboard.url}/settings/members`);
  await button(page, "Invite someone").click();
  await page.getByLabel("Email").fill("third@example.com");
  await page.reload();
  await button(page, "Invite someone").click();
  await expect(page.getByLabel("Email")).toHaveValue("third@example.com");

  await dropReply(page, "members.invite");
  await button(page, "Make link").click();
  await expect(page.getByLabel("Invitation link")).toHaveValue(/join#./);
  expect(await api.members.invitations.query()).toHaveLength(1);
  await button(page, "Done").click();
  await button(page, "Invite someone").click();
  await expect(page.getByLabel("Email")).toHaveValue("");
});

test("Add connection shows its results in view, and never stores the typed key in the browser", async () => {
  await page.setViewportSize({ width: 1000, height: 600 });
  await page.goto(`${dashboard.url}/settings/connections`);
  const dialog = await fillConnection(page, models.url, ["target"]);
  await dialog.getByLabel("API key").fill("a-typed-key");
  const bar = async () => (await dialog.getByRole("button", { name: "Save" }).boundingBox())?.y ?? 0;
  for (const [name, result] of [
    ["Test", dialog.getByRole("list", { name: "Test results" })],
    ["Save", dialog.getByRole("alert")],
  ] as const) {
    await dialog.getByLabel("Name").scrollIntoViewIfNeeded();
    await dialog.getByRole("button", { name, exact: true }).click();
    await expect(result).toBeInViewport({ ratio: 1 });
    const box = await result.boundingBox();
    expect((box?.y ?? 0) + (box?.height ?? 0)).toBeLessThan(await bar());
  }
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("a-typed-key");
  await page.reload();
  await button(page, "Add connection").click();
  await expect(dialog.getByLabel("Address")).toHaveValue(models.url);
  await page.setViewportSize({ width: 1360, height: 900 });
});

test("a save over a colleague's newer one is noticed, and goes through the second time", async () => {
  for (const [person, count] of [
    [page, "2"],
    [colleague, "3"],
  ] as const) {
    await person.goto(`${dashboard.url}/settings/review-policy`);
    await person.getByLabel("Approvals needed").selectOption(count);
  }
  await button(page, "Save policy").dblclick();
  await expect(page.getByText("Saved.")).toBeVisible();
  await button(colleague, "Save policy").dblclick();
  await expect(
    colleague.getByText("Someone else has just changed the policy to 2 approvals"),
  ).toBeInViewport();
  await expectSound(colleague, "newer-save");
  expect((await api.members.policy.query()).approvalsNeeded).toBe(2);
  await button(colleague, "Save policy").click();
  await expect(colleague.getByText("Saved.", { exact: true })).toBeVisible();
  expect((await api.members.policy.query()).approvalsNeeded).toBe(3);
});

test("an address names its workspace, and one that names none still opens", async () => {
  const { url } = dashboard;
  await page.goto(`${url}/runs/1?tab=cases`);
  await expect(page).toHaveURL(/\/w\/[\w-]+\/runs\/1\?tab=cases$/);
  const sent = page.url();

  await colleague.getByRole("button", { name: /^Workspace:/ }).click();
  await colleague.getByRole("menuitem", { name: "New workspace" }).click();
  await colleague.getByRole("textbox", { name: "Name" }).fill("Second");
  await button(colleague, "Make workspace").dblclick();
  await expect(button(colleague, "Workspace: Second")).toBeVisible();
  const home = colleague.url();
  // Only the first workspace has a run 1 so far.
  await colleague.goto(`${url}/runs/1`);
  await expect(link(colleague, "support-router v1")).toBeVisible();

  await colleague.goto(home);
  await button(colleague, "Run the example").dblclick();
  await expect(colleague).toHaveURL(`${home}/runs/1`);
  await colleague.goto(sent);
  await expect(button(colleague, "Workspace: My workspace")).toBeVisible();
  await expect(link(colleague, "support-router v1")).toBeVisible();

  await colleague.goto(`${url}/runs/1`);
  await expect(colleague.getByText("This link names no workspace, so it opened in")).toBeVisible();
  await expect(colleague).toHaveURL(/\/runs\/1$/);
  await expectSound(colleague, "guessed-workspace");
  const guessed = colleague.url();
  await colleague.getByRole("link", { name: /^Open it in/ }).click();
  await expect(colleague).not.toHaveURL(guessed);
  await expect(colleague.getByRole("heading", { name: "Run 1" })).toBeVisible();

  await page.goto(`${home}/runs/1`);
  await expect(page.getByRole("heading", { name: "You are not in this workspace" })).toBeVisible();
  await expectSound(page, "not-a-member");
});
