import { expect, type Page, test } from "@playwright/test";
import { type ModelServer, routingJob, startModelServer } from "@whetstone/testing";

import { setUpJob } from "./support/api";
import { type Dashboard, startDashboard } from "./support/dashboard";
import { button, link, result, stat } from "./support/page";
import { expectSound } from "./support/screen";

const job = routingJob({ cases: 100, testSplit: true });
const MARKUP = '</td></table><h1 id="injected">I cannot tell.</h1>';

let dashboard: Dashboard;
let model: ModelServer;

test.beforeAll(async () => {
  const handler = (request) => job.handler(request).replace("I cannot tell.", MARKUP);
  [dashboard, model] = await Promise.all([startDashboard(), startModelServer(handler)]);
});
test.afterAll(() => Promise.all([dashboard.stop(), model.close()]));

/** Run 1 is classic, run 2 measures the original on every case, and run 3 has a verdict. */
async function signInWithRuns(page: Page) {
  const { url } = dashboard;
  const post = (path: string, data: object) =>
    page.request.post(`${url}/api/${path}`, { data, headers: { origin: url }, failOnStatusCode: true });
  const { start } = await setUpJob(url, job, model.url);
  // One epoch more, and its best would be the same text as run 3's.
  const first = await (await start({ preset: "classic", epochs: 4 }))();
  await post("auth/sign-in/email", { email: "admin@example.com", password: "a long password" });
  const same = {
    skillVersionId: first.skill.versionId,
    datasetVersionId: first.dataset.versionId,
    method: "edits",
    targets: [first.models["local/target"]],
    optimizer: first.models["local/optimizer"],
  };
  await post("trpc/runs.start", { json: { ...same, method: null, tuning: { openSealed: true } } });
  await post("trpc/runs.start", { json: same });
}

test("runs are ticked and compared, filtered to regressions, and measured when not comparable", async ({
  page,
}) => {
  test.slow();
  const headline = page.getByRole("status").filter({ hasText: "the baseline" });
  const cases = page.getByRole("table", { name: "Cases side by side" });
  const casesCard = page.getByRole("region", { name: "Cases", exact: true });
  await signInWithRuns(page);
  await page.goto(`${dashboard.url}/runs`);
  for (const number of [2, 3]) {
    const tick = page.getByRole("checkbox", { name: `Compare Run ${number}` });
    await tick.click();
    await expect(tick).toBeChecked();
  }
  await expectSound(page, "compare-ticks");
  await link(page, "Compare").click();
  await expect(headline).toHaveText(/^Run 3 beats the baseline by [\d.]+ points\.\s*$/);
  await expect(button(page, "Request review of Run 3")).toBeVisible();
  await expect(page.getByRole("row", { name: "Calls and cost" })).toContainText("cost unknown");
  await expect(page.getByRole("row", { name: /^What to do/ })).toContainText(
    /Only measure.*Improve the instructions Differs/,
  );
  await expect(page.getByRole("region", { name: "Best documents" }).locator("ins").first()).toBeVisible();

  await expect(page.getByRole("region", { name: "On these cases: Run 3 against Run 2" })).toContainText(
    "Does better on these cases.",
  );

  const previous = casesCard.getByRole("button", { name: "Previous" });
  await casesCard.getByRole("button", { name: "Next" }).click();
  await expect(previous).toBeEnabled();
  await previous.click();
  await expect(previous).toBeDisabled();
  await expect(casesCard).toBeFocused();

  await button(page, "Make baseline").click();
  await expect(headline).toHaveText(/^Run 2 trails the baseline/);
  await expect(page.getByRole("region", { name: "Runs side by side" })).toBeFocused();
  await page
    .getByRole("button", { name: /^\d+ worse$/ })
    .first()
    .click();
  await expect(page).toHaveURL(/baseline=3&show=regressions/);
  await page.reload();
  await expect(page.getByRole("button", { name: /^Regressions/, pressed: true })).toBeVisible();
  await expect(cases.getByRole("row").nth(1)).toContainText(`${MARKUP}Worse`);
  await expect(casesCard).toContainText("The count includes cases used in training.");
  await expectSound(page, "compare-regressions");
  await cases
    .getByRole("button", { name: /^Case / })
    .first()
    .click();
  await expect(page.getByRole("dialog").getByText(MARKUP)).toBeVisible();
  await expect(page.locator("#injected")).toHaveCount(0);
  await expectSound(page, "compare-answers");

  await page.goto(`${dashboard.url}/runs/compare?runs=2,1,3,1,77`);
  await expect(page.getByText("Run 77 is left out.")).toBeVisible();
  await expect(headline).toContainText("Run 1 and the baseline are not comparable.");
  await expect(cases.getByText("Used in training").first()).toBeVisible();
  for (const name of ["Best score by epoch", "Gain by epoch"]) {
    await expect(page.getByRole("region", { name, exact: true })).toContainText(
      "rank the runs by the paired difference",
    );
  }
  await page.getByRole("button", { name: /^Gains/ }).click();
  await expect(casesCard).toContainText("The count includes every run and cases used in training.");
  await expectSound(page, "compare-not-comparable");

  await button(page, "Measure both").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("used every open case");
  await page.getByLabel("Measure the 20 sealed cases too").check();
  await expect(stat(page, "Most calls")).toHaveText("400");
  await expect(page.getByRole("dialog")).toContainText("Second round, if every case differs");
  await expectSound(page, "compare-measure");
  await button(page, "Start measuring").click();
  await expect(result(page).getByRole("heading")).toHaveText(/^Against the baseline, the score rose/);
  const grid = page.getByRole("region", { name: "On these cases", exact: true });
  await expect(grid).toContainText("Does better on these cases.");
  await expect(grid.getByRole("row").nth(1)).toContainText("Fixed");
  await expectSound(page, "run-grid");
  await grid
    .getByRole("button", { name: /^Passed: .*second round, try 8/ })
    .first()
    .click();
  await expect(page.getByRole("dialog", { name: /^Second round, case/ })).toContainText("System prompt");
  await page.goto(`${dashboard.url}/runs/compare?runs=2,1,3`);
  await expect(link(page, "Run 4 measures the two texts against each other")).toBeVisible();
});
