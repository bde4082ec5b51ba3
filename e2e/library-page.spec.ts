import { expect, test } from "@playwright/test";
import { libraryJob, type ModelServer, startModelServer } from "@whetstone/testing";

import { ADMIN, adminApi, upload } from "./support/api";
import { type Dashboard, startDashboard } from "./support/dashboard";
import { button, link, result } from "./support/page";
import { expectSound } from "./support/screen";
import { measureLibrary } from "./support/skill-library";

const job = libraryJob(4);

let dashboard: Dashboard;
let model: ModelServer;

test.beforeAll(async () => {
  [dashboard, model] = await Promise.all([startDashboard(), startModelServer(job.handler)]);
});
test.afterAll(() => Promise.all([dashboard.stop(), model.close()]));

test("the Library shows each skill's figures, and leads from a confused cell to tuning", async ({ page }) => {
  const { url } = dashboard;
  const api = await adminApi(url, "sign-up");
  await page.request.post(`${url}/api/auth/sign-in/email`, { data: ADMIN, headers: { origin: url } });
  await page.goto(`${url}/library`);
  await expect(page.getByText("whetstone push DIR")).toBeVisible();
  await expectSound(page, "library-empty");

  const routingRun = await measureLibrary(api, job, model.url, 1);
  await api.skills.create.mutate(upload("SKILL.md", "---\nname: meeting-notes\n---\nTidy the notes.\n"));
  await page.reload();
  const skills = page.getByRole("table", { name: "Skills" });
  const dialog = page.getByRole("dialog");

  await test.step("a row for each skill", async () => {
    const first = skills.getByRole("rowgroup").filter({ hasText: "invoice-review" });
    await expect(first.getByRole("row")).toHaveCount(2);
    await expect(first).toContainText(/local\/small.*% in run \d+.* to .*\+\d+\.\d in run \d+.* of 10 tries/);
    await expect(skills.getByRole("row", { name: "meeting-notes" })).toContainText("Untested");
    await expectSound(page, "library");

    await button(page, "2 suites of invoice-review").click();
    await expect(dialog.getByRole("table", { name: "Figures on invoice-review tasks" })).toBeVisible();
    await expectSound(page, "library-suites");
    await page.keyboard.press("Escape");

    await page.getByLabel("Show").selectOption("lint");
    await button(page, "Lint").click();
    await expect(skills.getByRole("rowheader")).toHaveText([/meeting-notes/, /contract-drafting/]);
    await button(page, "1 warning in contract-drafting").click();
    await expect(dialog).toContainText("references/checklist.md");
    await page.keyboard.press("Escape");
  });

  await test.step("a cell opens its queries, and a run that tunes the description", async () => {
    await button(page, "local/small").click();
    await expect(page.getByText(/^On local\/small, /)).toBeVisible();
    const map = page.getByRole("table", { name: "Routing" });
    await expect(map.getByRole("rowheader").first()).toContainText("invoice-review");
    await map.getByRole("button", { name: "for invoice-review that loaded invoice-drafting" }).press("Enter");
    await expect(dialog.getByRole("listitem").first()).toContainText("the invoice review");
    await expectSound(page, "library-cell");
    await link(page, "Tune the description of invoice-review").click();
    await expect(page.getByRole("radio", { name: "Tune the description" })).toBeChecked();
    await expect(page.getByRole("checkbox", { name: "invoice-drafting" })).toBeChecked();
    await expect(page.locator("option:checked")).toContainText([
      "invoice-review",
      "invoice-review queries",
      "small (local)",
    ]);
  });

  await test.step("the routing run is about the library, and not about one skill", async () => {
    await link(page, "Runs").first().click();
    await expect(page.getByRole("row", { name: `Run ${routingRun}` })).toContainText("Library of 4 skills");
    await link(page, `Run ${routingRun}`).click();
    await expect(result(page)).toContainText("The library's routing scores");
    await expect(page.getByRole("table", { name: "Routing" })).toBeVisible();
    await expectSound(page, "routing-run");
    await page.getByRole("tab", { name: "Queries" }).click();
    await expect(page.getByRole("table", { name: "Queries" })).toContainText("For invoice-review");
  });
});
