import { expect, test } from "@playwright/test";
import { routingJob } from "@whetstone/testing";

import { type Dashboard, startDashboard } from "./support/dashboard";
import { addSkillAndDataset, button, fillConnection, link, signUp, stat } from "./support/page";
import { expectSound } from "./support/screen";

const job = routingJob({ cases: 20 });

let dashboard: Dashboard;

test.beforeAll(async () => {
  dashboard = await startDashboard();
});
test.afterAll(() => dashboard.stop());

test("a known model has a price with none typed, and its plan has a typical cost and time", async ({
  page,
}) => {
  await signUp(page, dashboard.url);
  await link(page, "Add a connection").click();
  // Nothing is started, so no request goes to this address.
  const dialog = await fillConnection(page, "http://127.0.0.1:9/v1", ["claude-haiku-4-5", "claude-next"]);
  await dialog.getByLabel("Provider").selectOption("anthropic");
  await dialog.getByLabel("API key").fill("sk-test");
  await expect(dialog.getByText(/^Built-in price of 20[\d-]+: \$1 in, \$5 out/)).toHaveCount(1);
  await expectSound(page, "built-in-price");
  await button(page, "Save").click();
  await expect(page.getByText(/^\$1 in, \$5 out, by the list of 20/)).toBeVisible();
  await addSkillAndDataset(page, job, 20);

  await link(page, "New run").click();
  await page.getByLabel("Spending limit").fill("5");
  await expect(stat(page, "Most cost")).toHaveText("$5.00");
  await expect(stat(page, "Typical cost")).toHaveText(/^\$\d/);
  await expect(stat(page, "Typical time")).toHaveText(/^[\d.]+ (minute|hour)/);
  await expect(page.getByText(/^Built-in prices of 20/)).toContainText("claude-haiku-4-5: $1 in, $5 out");
  await page.getByText("Advanced", { exact: true }).click();
  await page.getByLabel("Temperature").fill("0.2");
  await expect(page.getByText(/temperature 0\.2/)).toBeVisible();
  await expect(button(page, "Start run")).toBeEnabled();
  await expectSound(page, "plan-with-prices");
});
