import { expect, test } from "@playwright/test";
import { isJudgeRequest, judgeHandler, type ModelServer, startModelServer } from "@whetstone/testing";

import { type Dashboard, startDashboard } from "./support/dashboard";
import {
  button,
  download,
  fillConnection,
  link,
  result,
  saveSkill,
  signUp,
  stat,
  upload,
} from "./support/page";
import { expectSound } from "./support/screen";

const SKILL =
  "---\nname: returns-desk\ndescription: Answers customers who want to return an order.\n---\n\nApologise once.\n";

const evals = [
  "kettle arrived dented",
  "boots are a size too small",
  "lamp flickers",
  "tent has no pegs",
].map((fault, index) => ({
  id: index + 1,
  prompt: `My ${fault}. Can I send it back?`,
  expected_output: "A short reply that says sorry",
  files: [],
  expectations: ['Says "sorry"', 'Offers a prepaid "label"'],
}));

const drafts = [
  { input: "MY LAMP FLICKERS. Can I send it back?", expectations: ['Says "sorry"'], reason: "A repeat" },
  ...Array.from({ length: 25 }, (_, index) => ({
    input: `Order ${4100 + index} came ${index + 2} days late, and I no longer need it.`,
    expectations: ['Says "sorry"', 'Explains the "refund"'],
    reason: "A late delivery",
  })),
];

let dashboard: Dashboard;
let model: ModelServer;

test.beforeAll(async () => {
  [dashboard, model] = await Promise.all([
    startDashboard(),
    startModelServer((request) => {
      if (isJudgeRequest(request)) return judgeHandler(request);
      return request.model === "writer"
        ? JSON.stringify({ cases: drafts })
        : "Sorry. Your refund is on its way.";
    }),
  ]);
});
test.afterAll(() => Promise.all([dashboard.stop(), model.close()]));

test("a skill-creator set grows by drafted cases, and a judge grades a run on it", async ({ page }) => {
  const dialog = page.getByRole("dialog");
  page.on("dialog", (question) => question.accept());
  await signUp(page, dashboard.url);
  await page.goto(`${dashboard.url}/settings/connections`);
  await fillConnection(page, model.url, ["target", "writer"]);
  await button(page, "Save").click();
  await expect(dialog).toBeHidden();
  await page.goto(`${dashboard.url}/skills/new`);
  await expect(page.getByText("No warnings.")).toBeVisible();
  await saveSkill(page, "returns-desk", SKILL);

  await test.step("four cases are imported, and the page says how to get a verdict", async () => {
    await page.getByRole("link", { name: "Datasets" }).click();
    await link(page, "Import dataset").click();
    await upload(page, "Dataset file", "evals.json", JSON.stringify({ skill_name: "returns-desk", evals }));
    await expect(page.getByLabel("Dataset name")).toHaveValue("returns-desk evals");
    await expect(page.getByLabel("Role of files")).toBeInViewport({ ratio: 1 });
    await button(page, "Import 4 cases").click();
    await expect(page.getByText("4 of the 20 cases that a verdict needs")).toBeVisible();
    await expect(page.getByRole("table", { name: "Cases" })).toContainText('Offers a prepaid "label"');
    await expect(stat(page, "Grader")).toHaveText("Judge");
    await expectSound(page, "dataset-small");
  });

  await test.step("a model drafts more, which outlast a reload", async () => {
    await button(page, "Draft more cases").click();
    await dialog.getByLabel("Model", { exact: true }).selectOption("writer (local)");
    await expect(dialog.getByLabel("How many")).toHaveValue("16");
    await dialog.getByLabel("How many").fill("26");
    await expect(dialog).toContainText(/The cost is unknown.*sees the skill and 3 cases/);
    await expectSound(page, "draft-dialog");
    await button(page, "Start drafting").click();
    await expect(page.getByText("25 cases drafted in 1 call. Dropped: 1 repeat")).toBeVisible();

    await button(page, "Discard draft 25").click();
    await expect(button(page, "Discard draft 25")).toBeHidden();
    await button(page, "Edit draft 1").click();
    await dialog.getByLabel("Input", { exact: true }).fill("The parcel never came.");
    await dialog.getByRole("button", { name: "Accept" }).click();
    await expect(page.getByText("1 change not saved")).toBeVisible();
    await page.reload();
    await expect(page.getByRole("list", { name: "Drafts" })).toContainText(
      /The parcel never came\.\s*Model-written\s*Accepted/,
    );
    await expectSound(page, "drafts");
    await button(page, "Accept the rest").click();
  });

  await test.step("a refused case keeps what was typed, and all is saved as one version", async () => {
    await page.getByRole("tab", { name: "Cases" }).click();
    await button(page, "Edit case 1").click();
    await button(page, "Add a check").click();
    await dialog.getByLabel("Kind of check 2").selectOption("regex");
    await dialog.getByLabel("Pattern").fill("(?i)refund(");
    await button(page, "Done").click();
    await expect(dialog.getByRole("alert")).toContainText(/pattern/i);
    await expectSound(page, "case-dialog");
    await dialog.getByLabel("Pattern").fill("(?i)refund(?!ed)");
    await dialog.getByLabel("Weight of check 2").fill("0.5");
    await dialog.getByLabel("Threshold").fill("0.6");
    await button(page, "Done").click();
    await expect(page.getByText("Weight 0.5")).toBeVisible();
    await expect(page.getByText("Passes when its checks score 0.6 or more.")).toBeVisible();
    await button(page, "Delete case 2").click();
    for (const thing of ["scarf", "clock", "chair"]) {
      await button(page, "Add a case").click();
      await dialog.getByLabel("Input", { exact: true }).fill(`This ${thing} was a gift.`);
      await dialog.getByLabel("Expectation 1").fill("Asks for the receipt");
      await button(page, "Add").click();
    }
    await expect(dialog).toBeHidden();
    await expectSound(page, "dataset-pending");
    await button(page, "Save as a new version").click();
    await dialog.getByLabel("Note").fill("Late orders and gifts");
    await button(page, "Save version").click();

    await expect(stat(page, "Added")).toHaveText("27");
    await expect(stat(page, "Removed")).toHaveText("1");
    await expect(page.getByRole("list", { name: "Changed cases" }).locator("ins")).toContainText([
      "(?i)refund",
      "Threshold: 0.6",
    ]);
    await expect(stat(page, "Model-written")).toContainText("24 of 30");
    await expect(stat(page, "Sealed")).toHaveText("0 of 30");
    await expectSound(page, "dataset-changes");
  });

  await test.step("they can be filtered, and keep their mark in an export", async () => {
    await page.getByRole("tab", { name: "Cases" }).click();
    await page.getByLabel("Source").selectOption("Model-written");
    await page.reload();
    await expect(page.getByText("1 to 24 of 24 matching cases")).toBeVisible();
    expect((await download(page, "Export as CSV")).match(/local\/writer/g)).toHaveLength(24);
  });

  await test.step("the judge gives its evidence, a person marks it, and the result counts the drafts", async () => {
    await link(page, "New run").click();
    await page.getByRole("radio", { name: "Only measure" }).check();
    await expect(page.getByLabel("Judge", { exact: true })).toBeVisible();
    await button(page, "Start run").click();
    await expect(result(page)).toContainText("24 of the 30 cases were model-written.");

    await page.getByRole("tab", { name: "Cases" }).click();
    const decision = page.getByRole("listitem").filter({ hasText: 'The answer never says "label".' }).last();
    await expect(decision).toContainText("Not met");
    await decision.getByRole("button", { name: "Right" }).click();
    await expect(page.getByText("People agreed with 1 of 1 marked decision.")).toBeVisible();
    await expectSound(page, "judged-cases");
  });
});
