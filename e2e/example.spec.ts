import { expect, test } from "@playwright/test";

import { type Dashboard, startDashboard } from "./support/dashboard";
import { button, expectAccessible, link, result, signUp } from "./support/page";

let dashboard: Dashboard;

test.beforeAll(async () => {
  dashboard = await startDashboard();
});
test.afterAll(() => dashboard.stop());

test("one click gives a newcomer with no key a finished run and a real diff", async ({ page }) => {
  await signUp(page, dashboard.url);
  await expectAccessible(page);
  await button(page, "Run the example").click();
  await expect(page.getByText(/finished in/)).toBeVisible({ timeout: 120_000 });
  await expect(result(page).getByRole("heading")).not.toContainText("unchanged");
  await expect(page.getByText("The target is a keyword router, not a language model.")).toBeVisible();
  await expect(link(page, "Connect a model")).toBeVisible();

  const first = page.getByRole("group", { name: "Epoch 1.1" });
  await expect(first).toContainText(/(Kept|Rejected).*keyword-rows.*Parent Original.*did not reach.*Gate/);
  await expect(page.getByRole("group", { name: "Epoch 1.2" })).toContainText("Parent");
  await expectAccessible(page);

  await page.getByRole("tab", { name: "Changes" }).click();
  const diff = page.getByRole("region", { name: "Changes to the skill" });
  await expect(diff.locator("ins").first()).toHaveText(/^\| .+ \| \w+ \| .+ \|$/);
  await expect(diff.locator("del")).toHaveCount(0);

  await link(page, "Home").click();
  await expect(page.getByRole("table", { name: "Recent runs" })).toContainText("helpdesk-example");
  await expect(page.getByText("0 of 4 done")).toBeVisible();
});
