import { expect, type Page, test } from "@playwright/test";
import { type ChatHandler, type ModelServer, routingJob, startModelServer } from "@whetstone/testing";

import { type Dashboard, startDashboard } from "./support/dashboard";
import {
  addSkillAndDataset,
  button,
  chooseClassic,
  download,
  epochRow,
  expectAccessible,
  fillConnection,
  link,
  result,
  signUp,
  stat,
} from "./support/page";

// 10 cases are sealed, 20 train and 20 validate: 5 billing, which the original passes, 3 login and 4 of each other team.
const job = routingJob({ cases: 50, testSplit: true });
const KEY = "the-key-of-this-test";

let dashboard: Dashboard;
let model: ModelServer;
let handler: ChatHandler;

test.beforeAll(async () => {
  dashboard = await startDashboard({ env: { WHETSTONE_OPEN_SIGNUP: "1" } });
});
test.afterAll(() => dashboard.stop());
test.beforeEach(async () => {
  handler = job.handler;
  model = await startModelServer((request) =>
    request.headers.authorization === `Bearer ${KEY}`
      ? handler(request)
      : { status: 401, text: "Incorrect API key." },
  );
});
test.afterEach(() => model.close());

/** From now on each proposal waits for its own call of the result, so the page can be read between epochs. */
function holdProposals(): (count?: number) => void {
  let allowed = 0;
  const waiting: (() => void)[] = [];
  handler = async (request) => {
    if (request.model === "optimizer") {
      while (allowed === 0) await new Promise<void>((wake) => waiting.push(wake));
      allowed -= 1;
    }
    return job.handler(request);
  };
  return (count = 1) => {
    allowed += count;
    for (const wake of waiting.splice(0)) wake();
  };
}

/** Signs up, and follows the steps on Home as far as the New run page. */
async function setUp(page: Page, key = KEY) {
  await signUp(page, dashboard.url);

  await link(page, "Add a connection").click();
  const dialog = await fillConnection(page, model.url, ["target", "optimizer"]);
  await dialog.getByLabel("API key").fill(key);
  await button(page, "Test").click();
  await expect(dialog.getByText(key === KEY ? "Works" : "Failed", { exact: true })).toHaveCount(2);
  await button(page, "Save").click();
  await expect(dialog).toBeHidden();

  await addSkillAndDataset(page, job, 50);

  await link(page, "Home").click();
  await expect(page.getByText("3 of 4 done")).toBeVisible();
  await link(page, "Set up a run").click();
  await page.getByLabel("Optimizer", { exact: true }).selectOption("optimizer (local)");
  await chooseClassic(page);
}

test("a newcomer improves a skill, and watches the epochs arrive", async ({ page }) => {
  await setUp(page);
  await page.getByLabel("Epochs").fill("51");
  await expect(page.getByText("Epochs must be a whole number from 0 to 50.")).toBeVisible();
  await expect(button(page, "Start run")).toBeDisabled();
  await page.getByLabel("Epochs").fill("3");
  await expect(stat(page, "Most calls")).toHaveText("146");
  await expectAccessible(page);

  const propose = holdProposals();
  let loads = 0;
  page.on("load", () => loads++);
  await button(page, "Start run").click();

  await test.step("the epochs arrive one by one, without a reload", async () => {
    await expect(result(page)).toContainText("Epoch 1 of 3");
    await expect(result(page)).toContainText("The optimizer is reading the failures");
    await expect(epochRow(page, "Start")).toContainText("25.0% of 20");
    await expect(epochRow(page, "Epoch 1")).toBeHidden();
    await expectAccessible(page);
    propose();
    await expect(epochRow(page, "Epoch 1")).toContainText(/Kept.*40\.0% of 20.*\+15\.0/);
    await expect(epochRow(page, "Epoch 2")).toBeHidden();
    propose();
    await expect(epochRow(page, "Epoch 2")).toContainText(/Rejected.*20\.0% of 20.*−20\.0/);
    await expect(result(page)).toContainText("Epoch 3 of 3");
    propose();
    await expect(result(page).getByRole("heading")).toHaveText(
      "Edits were kept, but their gain is untested.",
    );
    expect(loads).toBe(0);
  });

  await test.step("the validation gain is only a labelled figure", async () => {
    await expect(result(page)).toContainText(/Optimistic.*From 25\.0% to 60\.0% on 20 validation cases/);
    await expect(result(page).getByRole("img")).toHaveCount(0);
    await expect(stat(page, "Fixed")).toHaveText("7 of 20 validation cases");
    await expect(page.locator("[data-mark=kept]")).toHaveCount(2);
    await expect(page.locator("[data-mark=rejected]")).toHaveCount(1);
  });

  await test.step("a kept edit has its reason and its cases, and is in the diff", async () => {
    await button(page, "Epoch 1").click();
    await page.reload();
    const timeline = page.getByRole("table", { name: "Epoch timeline" });
    await expect(timeline).toContainText(/Reason 3 messages for \w+ got no team\./);
    await expect(timeline).toContainText("Prompted by 3 training cases");
    const rule = await timeline.locator("ins").innerText();
    expect(rule).toMatch(/^- When the message mentions `\w+`, answer \w+\.$/);
    await expectAccessible(page);

    await page.getByRole("tab", { name: "Changes" }).click();
    const added = page.getByRole("region", { name: "Changes to the skill" }).locator("ins");
    await expect(added).toHaveText([rule, /When the message mentions/]);
    await page.getByLabel("Compare").selectOption("Epoch 2, rejected, against its parent");
    await expect(added).toHaveText([/Ignore the other rules/]);
    await expectAccessible(page);
    await page.getByLabel("Compare").selectOption("The best version against the original");
  });

  await test.step("the cases show both answers, and a call shows its whole prompt", async () => {
    await page.getByRole("tab", { name: "Cases" }).click();
    const rows = page.getByRole("table", { name: "Cases" }).locator("tbody tr");
    await page.getByLabel("Split").selectOption("Sealed");
    await expect(rows).toHaveText(Array(10).fill(/Sealed: this run does not try it/));
    await page.getByLabel("Split").selectOption("Validation");
    await page.getByLabel("Show").selectOption("Fixed");
    await expect(rows).toHaveText(Array(7).fill(/Failed.*I cannot tell\..*Passed/));
    await expectAccessible(page);

    await page.getByRole("tab", { name: "Calls" }).click();
    await page.getByLabel("Role").selectOption("Optimizer");
    await expect(button(page, "Proposing edits")).toHaveCount(3);
    await button(page, "Proposing edits").first().click();
    await expect(page.getByRole("dialog")).toContainText("Reply with the name of one team and nothing else.");
    await expect(page.getByRole("dialog")).toContainText('"rationale":"The skill has no rule for');
    await expectAccessible(page);
    await button(page, "Close").click();
  });

  await test.step("the JSON has the same epochs", async () => {
    const json = JSON.parse(await download(page, "Download JSON"));
    expect(json.verdict).toBe("untested");
    expect(json.epochs.map(({ accepted }: { accepted: boolean }) => accepted)).toEqual([true, false, true]);
  });

  await test.step("the best is saved as a version, which does not go live", async () => {
    await button(page, "Save as a version").click();
    await expect(link(page, "Version 2")).toBeVisible();
    await link(page, "Home").click();
    const skills = page.getByRole("table", { name: "Live skills" });
    await expect(skills).toContainText(/Version 1 is live.*25\.0% on 20 validation cases.*messages v1/);
    await expectAccessible(page);
  });
});

test("a cancelled run keeps its epochs, and resumes from them", async ({ page }) => {
  await setUp(page);
  await page.getByLabel("Epochs").fill("2");
  const propose = holdProposals();
  propose();
  await button(page, "Start run").click();
  await expect(result(page)).toContainText(/Epoch 2 of 2.*The optimizer is reading the failures/);

  await button(page, "Cancel").click();
  await expect(result(page)).toContainText("The run was cancelled.");
  await expect(stat(page, "Lost requests")).toContainText("1 sent with no answer", { timeout: 15_000 });
  await expect(epochRow(page, "Epoch 1")).toContainText("Kept");

  const askedBefore = model.requests.length;
  handler = job.handler;
  await button(page, "Resume").click();
  await expect(result(page)).toContainText("Untested");
  await expect(epochRow(page, "Epoch 2")).toContainText("Rejected");
  // The proposal that was dropped, and one pass of validation.
  expect(model.requests.length - askedBefore).toBe(21);
});

test("a double click starts one run, which goes on from its limit with a higher one", async ({ page }) => {
  await setUp(page);
  await page.getByLabel("Epochs").fill("2");
  await page.getByLabel("Call budget").fill("70");
  await expect(page.getByRole("region", { name: "Plan" })).toContainText("A budget of 70 calls");
  const askedBefore = model.requests.length;
  // Two clicks in one task, so that the page cannot disable the button between them.
  await expect(button(page, "Start run")).toBeEnabled();
  await button(page, "Start run").evaluate((start: HTMLElement) => {
    start.click();
    start.click();
  });
  await expect(result(page)).toContainText("the call budget does not cover more");

  await button(page, "Resume with a higher limit").click();
  const dialog = page.getByRole("dialog", { name: "Resume run 1" });
  await expect(dialog.getByLabel("Call budget")).toHaveValue("140");
  await expectAccessible(page);
  await button(page, "Resume").click();
  await expect(page.getByRole("heading", { name: "Run 2", exact: true })).toBeVisible();
  await expect(epochRow(page, "Epoch 2")).toContainText("Rejected");
  await expect(stat(page, "Calls")).toContainText(`${model.requests.length - askedBefore} of 140 at most`);

  await link(page, "run 1").click();
  await expect(page.getByText("This run reached a limit, and was resumed as run 2.")).toBeVisible();
  await expect(button(page, "Resume with a higher limit")).toBeHidden();
});

test("a bad key fails the run with no score, and it resumes once the key is fixed", async ({ page }) => {
  await setUp(page, "a-mistyped-key");
  await button(page, "Start run").click();
  await expect(result(page)).toContainText(/The run failed\..*Incorrect API key.*There is no score/);
  await expect(page.getByRole("main")).not.toContainText("%");
  await expectAccessible(page);

  await link(page, "Open Connections").click();
  await button(page, "Edit local").click();
  await page.getByLabel("API key").fill(KEY);
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toBeHidden();

  await link(page, "Runs").click();
  await page.getByLabel("Status").selectOption("Failed");
  await expect(page.getByRole("row", { name: "Run 1" })).toContainText(/Failed.*No score/);
  await expectAccessible(page);
  await link(page, "Run 1").click();
  await button(page, "Resume").click();
  await expect(result(page)).toContainText("Untested");
  await expect(epochRow(page, "Start")).toContainText("25.0% of 20");
  await expect(stat(page, "Unjudged")).toContainText(/^0 of/);
});

test("a measuring run leaves a failed call unjudged, shows HTML as text, and runs again", async ({
  page,
}) => {
  await setUp(page);
  const html = "<b>no team</b>";
  const refused = job.cases.find(({ category }) => category !== "billing")?.text;
  handler = (request) => {
    if (request.user === refused) return { status: 400, text: "This request is too long." };
    return job.handler(request).replace("I cannot tell.", html);
  };
  await page.getByRole("radio", { name: "Only measure" }).check();
  await page.getByLabel("Measure the sealed cases too").check();
  await expect(page.getByText("This run opens the sealed cases")).toBeVisible();
  await button(page, "Start run").click();

  await expect(result(page).getByRole("heading")).toHaveText("The skill scores 20.4% on 49 cases.");
  await expect(result(page)).toContainText("10 of 49 passed, 1 unjudged");
  await expect(result(page).getByRole("img", { name: "20.4%, with a 95% interval" })).toBeVisible();
  await expect(page.getByRole("list", { name: "Failing cases" })).toContainText(html);
  await expectAccessible(page);

  await page.getByRole("tab", { name: "Cases" }).click();
  await expect(page.getByRole("table", { name: "Cases" })).toContainText(html);
  await expect(page.locator("main b")).toHaveCount(0);
  await page.getByLabel("Show").selectOption("Unjudged");
  await expect(page.locator("tbody tr")).toHaveText([/Unjudged.*This request is too long/]);

  await link(page, "Run again").click();
  await expect(page.getByRole("radio", { name: "Only measure" })).toBeChecked();
  await expect(page.getByLabel("Measure the sealed cases too")).toBeChecked();
  await expect(page.getByText("Runs have opened them 1 time so far.")).toBeVisible();
  await expect(page.getByLabel("Call budget")).toBeEmpty();
});
