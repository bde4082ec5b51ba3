import { expect, test } from "@playwright/test";

import { type Dashboard, startDashboard } from "./support/dashboard";
import { button, expectAccessible, link, result, signUp } from "./support/page";
import { expectSound } from "./support/screen";

let dashboard: Dashboard;

test.beforeAll(async () => {
  dashboard = await startDashboard();
});
test.afterAll(() => dashboard.stop());

test("one click gives a newcomer with no key a finished run and a real diff, which they make live", async ({
  page,
}) => {
  test.slow();
  await signUp(page, dashboard.url);
  await expectAccessible(page);
  await button(page, "Run the example").click();
  await expect(page.getByText(/finished in/)).toBeVisible({ timeout: 120_000 });
  await expect(result(page).getByRole("heading")).not.toContainText("unchanged");
  await expect(page.getByText("The keyword router is a target of this run.")).toBeVisible();
  await expect(link(page, "Connect a model")).toBeVisible();

  const first = page.getByRole("group", { name: "Epoch 1.1" });
  await expect(first).toContainText(
    /(Kept|Rejected).*keyword-rows.*Parent Original.*did not reach.*Why (kept|rejected)/,
  );
  await expect(page.getByRole("group", { name: "Epoch 1.2" })).toContainText("Parent");
  await expectAccessible(page);

  await page.getByRole("tab", { name: "Changes" }).click();
  const diff = page.getByRole("region", { name: "Changes to the skill" });
  await expect(diff.locator("ins").first()).toHaveText(/^\| .+ \| \w+ \| .+ \|$/);
  await expect(diff.locator("del")).toHaveCount(0);

  await link(page, "Home").click();
  await expect(page.getByRole("table", { name: "Recent runs" })).toContainText("helpdesk-example");
  await expect(page.getByText("0 of 4 done")).toBeVisible();

  await page.goBack();
  await button(page, "Request review").first().click();
  await button(page, "Send request").click();
  const edits = page.getByRole("region", { name: /^Edit \d+$/ });
  await expect(edits).toHaveCount(10);
  await expect(edits.first()).toContainText(
    /they are shown as one edit.*Tried together with \d+ other changes of epoch 1\./,
  );
  await expectSound(page, "review-long");
  await page.getByRole("button", { name: /^Show \d+ more edits$/ }).click();
  await page.getByRole("checkbox", { name: "Edit 12", exact: true }).click();
  await expect(page.getByText("Untested", { exact: true })).toBeVisible();
  await button(page, "Show fewer edits").click();
  await expect(edits).toHaveCount(11);
  await page.getByRole("checkbox", { name: "Edit 12", exact: true }).click();
  await expect(page.getByText("Improved", { exact: true })).toBeVisible();

  await link(page, "Go to the checks").press("Enter");
  await expect(page.getByRole("region", { name: "Checks" })).toBeFocused();
  for (const name of [/broken cases$/, /text copied from/, /still folded$/])
    await page.getByRole("checkbox", { name }).check();
  await button(page, "Approve").click();
  await expect(page.getByText("Version 2 went live.")).toBeInViewport();
  await expect(page.getByText("Self-approved")).toBeVisible();
});
