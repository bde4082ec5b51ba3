import { expect, test } from "@playwright/test";
import { type ModelServer, startModelServer, triggerJob } from "@whetstone/testing";

import { type Dashboard, startDashboard } from "./support/dashboard";
import {
  button,
  chooseClassic,
  download,
  expectAccessible,
  fillConnection,
  result,
  saveSkill,
  signUp,
  upload,
} from "./support/page";

const job = triggerJob({ testSplit: true });

let dashboard: Dashboard;
let model: ModelServer;

test.beforeAll(async () => {
  [dashboard, model] = await Promise.all([startDashboard(), startModelServer(job.handler)]);
});
test.afterAll(() => Promise.all([dashboard.stop(), model.close()]));

test("a description improves on two models that disagree, and the weaker one shows", async ({ page }) => {
  await signUp(page, dashboard.url);
  await page.goto(`${dashboard.url}/settings/connections`);
  const dialog = await fillConnection(page, model.url, ["strong", "weak", "optimizer"]);
  await button(page, "Save").click();
  await expect(dialog).toBeHidden();
  for (const [name, text] of Object.entries({ ...job.rivals, "release-notes": job.skill })) {
    await page.goto(`${dashboard.url}/skills/new`);
    await expect(page.getByText("No warnings.")).toBeVisible();
    await saveSkill(page, name, text);
  }

  await test.step("a trigger set is recognised", async () => {
    await page.getByRole("link", { name: "Datasets" }).click();
    await page.getByRole("link", { name: "Import dataset" }).click();
    await upload(page, "Dataset file", "queries.csv", job.csv);
    await expect(page.getByLabel("Role of should_trigger")).toHaveValue("should_trigger");
    await button(page, "Import 40 cases").click();
    await expect(page.getByRole("table", { name: "Cases" })).toContainText("Should not trigger");
  });

  await test.step("the run takes rivals and two targets", async () => {
    await page.getByRole("link", { name: "New run" }).click();
    await page.getByLabel("Skill name").selectOption("release-notes");
    await expect(page.getByRole("radio", { name: "Tune the description" })).toBeChecked();
    await expect(page.getByRole("checkbox", { name: "blog-writer" })).toBeChecked();
    await page.getByRole("checkbox", { name: "git-helper" }).uncheck();
    await button(page, "Add a target").click();
    await page.getByLabel("Target 2", { exact: true }).selectOption("weak (local)");
    await page.getByLabel("Optimizer", { exact: true }).selectOption("optimizer (local)");
    await chooseClassic(page);
    await expectAccessible(page);
    await button(page, "Start run").click();
    await expect(result(page)).toContainText("Untested");
    expect(model.requests.some(({ system }) => system.includes("git-helper"))).toBe(false);
  });

  await test.step("each model has a row, and the description its diff", async () => {
    const models = page.getByRole("table", { name: "Models" });
    await expect(models.getByRole("columnheader")).toHaveText([
      "Model",
      "Accuracy",
      "Recall",
      "Precision",
      "False triggers",
    ]);
    await expect(models.getByRole("row", { name: "local/weak" })).toContainText("Weakest");
    await expect(models.getByRole("row", { name: "local/strong" })).toContainText(/strong\s*100\.0%/);
    const description = page.getByRole("region", { name: "Description" });
    await expect(description.locator("ins")).toContainText("Use it for any announcement.");
    await expect(description).toContainText(/\d+ of 1,024 characters, was 21/);
    await expectAccessible(page);
  });

  await test.step("the grid names the rival that took a query, and the model that fails one", async () => {
    await page.getByRole("tab", { name: "Queries" }).click();
    const rows = page.getByRole("table", { name: "Queries" }).locator("tbody tr");
    await page.getByLabel("Split").selectOption("Training");
    await expect(rows.filter({ hasText: "announcement" }).first()).toContainText(
      /0\/6 Taken by blog-writer.*6\/6/,
    );
    await page.getByLabel("Show").selectOption("False triggers");
    await expect(rows.first()).toContainText(/meeting notes.*3\/6 Failed on local\/weak/);
    await expectAccessible(page);
    await page.getByLabel("Model", { exact: true }).selectOption("local/strong");
    await expect(page.getByText("No case matches")).toBeVisible();
  });

  await test.step("the report opens by itself, with no request", async () => {
    const report = await download(page, "Download Report");
    const requests: string[] = [];
    const blank = await page.context().newPage();
    blank.on("request", (request) => requests.push(request.url()));
    await blank.setContent(report);
    await expect(blank.getByRole("row", { name: /local\/weak.*Best/ })).toContainText("Weakest");
    await expectAccessible(blank);
    expect(requests).toEqual([]);
  });
});
