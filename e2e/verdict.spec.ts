import { expect, test } from "@playwright/test";
import { type ModelServer, routingJob, startModelServer } from "@whetstone/testing";

import { type Dashboard, startDashboard } from "./support/dashboard";
import {
  addSkillAndDataset,
  button,
  expectAccessible,
  fillConnection,
  link,
  result,
  signUp,
  stat,
} from "./support/page";
import { expectSound } from "./support/screen";

const job = routingJob({ cases: 100 });

let dashboard: Dashboard;
let model: ModelServer;

test.beforeAll(async () => {
  [dashboard, model] = await Promise.all([startDashboard(), startModelServer(job.handler)]);
});
test.afterAll(() => Promise.all([dashboard.stop(), model.close()]));

test("a run is planned with its cost, ends with a verdict, and the skill is compared with none", async ({
  page,
}) => {
  await signUp(page, dashboard.url);
  await link(page, "Add a connection").click();
  const dialog = await fillConnection(page, model.url, ["target", "optimizer"]);
  for (const name of ["target", "optimizer"]) {
    await dialog.getByLabel(`Input price of ${name}`).fill("2");
    await dialog.getByLabel(`Output price of ${name}`).fill("10");
  }
  await expectAccessible(page);
  await button(page, "Save").click();
  await expect(page.getByText("$2 in, $10 out")).toHaveCount(2);
  await addSkillAndDataset(page, job, 100);
  await expect(page.getByText(/A verdict on 100 cases can detect a gain of about \d+ points/)).toBeVisible();

  await link(page, "New run").click();
  await page.getByLabel("Optimizer", { exact: true }).selectOption("optimizer (local)");
  await expect(stat(page, "Most calls")).toHaveText("2,000");
  await expect(page.getByText("The verdict comes from three folds")).toBeVisible();
  await page.getByLabel("Spending limit").fill("5");
  await expect(stat(page, "Most cost")).toHaveText("$5.00");
  await button(page, "Start run").click();

  await expect(result(page).getByRole("heading")).toHaveText(
    /^The score rose [\d.]+ points, from [\d.]+% to [\d.]+%\.$/,
  );
  await expect(result(page)).toContainText(
    /Improved.*100 of 100 held-out cases judged.*measures the search, not the final text.*only by this run/,
  );
  await expect(result(page).getByRole("img", { name: "with a 95% interval from +" })).toBeVisible();
  await expect(stat(page, "Broken")).toHaveText(/^\d+ of 100 held-out cases$/);
  await expect(stat(page, "Cost")).toHaveText(/^\$0\.\d+ of \$5\.00 at most · [\d,]+ tokens in/);
  await expect(page.getByRole("row", { name: "Verdict" })).toContainText(/Improved.*\$0\.\d+/);
  await expect(page.getByText("The total gain of the kept edits in each search, optimistic")).toBeVisible();
  await expect(page.getByRole("rowheader", { name: /^Search \d of 4/ })).toHaveCount(4);
  await expect(page.getByRole("row", { name: /^Fold 3/ })).toContainText(
    /\d+ broken.*33 cases that it never saw/,
  );
  await expectSound(page, "run-in-folds");

  await link(page, "Run again").click();
  await expect(page.getByText("These cases have been opened 1 time.")).toBeVisible();
  await page.getByRole("radio", { name: "Only measure" }).check();
  await page.getByLabel("Compare with").selectOption("No skill at all");
  await expect(stat(page, "Most calls")).toHaveText("200");
  await button(page, "Start run").click();
  await expect(result(page).getByRole("heading")).toHaveText(/^With the skill, the score rose/);
  await page.getByRole("tab", { name: "Cases" }).click();
  await expect(page.getByRole("columnheader")).toHaveText(["Case", "No skill", "Version 1"]);
});
