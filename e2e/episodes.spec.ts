import { expect, test } from "@playwright/test";
import { writeZip } from "@whetstone/formats/package";
import {
  isJudgeRequest,
  judgeHandler,
  type ModelServer,
  startModelServer,
  totalsJob,
} from "@whetstone/testing";

import { ADMIN, adminApi, upload } from "./support/api";
import { type Dashboard, startDashboard } from "./support/dashboard";
import { button, link } from "./support/page";
import { expectSound } from "./support/screen";

let dashboard: Dashboard;
let model: ModelServer;
let release = () => {};
const held = new Promise<void>((resolve) => {
  release = resolve;
});

test.beforeAll(async () => {
  [dashboard, model] = await Promise.all([
    startDashboard(),
    startModelServer(async (request) => {
      if (isJudgeRequest(request)) return judgeHandler(request);
      if (request.user.startsWith("Add up March") && request.turn === 2) await held;
      return totalsJob.agent(request);
    }),
  ]);
});
test.afterAll(() => Promise.all([dashboard.stop(), model.close()]));

function folderForm(files: Record<string, string>): FormData {
  const form = new FormData();
  const entries = Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
  form.set("file", new File([writeZip(entries)], "skill.zip"));
  return form;
}

test("an agent's run is watched as it goes, and its episodes say why it failed", async ({ page }) => {
  const { url } = dashboard;
  const region = (name: string) => page.getByRole("region", { name, exact: true });
  const step = (number: number) => page.getByRole("button", { name: new RegExp(`^Step ${number} \\S`) });
  const api = await adminApi(url, "sign-up");
  await page.request.post(`${url}/api/auth/sign-in/email`, { data: ADMIN, headers: { origin: url } });
  const { id: connectionId } = await api.connections.create.mutate({
    ...{ name: "local", provider: "compatible", baseUrl: model.url, models: ["scripted"], concurrency: 8 },
  });
  const { skillId, skillVersionId } = await api.skills.create.mutate(folderForm(totalsJob.files));
  const { datasetVersionId } = await api.datasets.save.mutate(upload("totals.jsonl", totalsJob.jsonl));
  const scripted = { connectionId, modelId: "scripted" };
  const job = {
    datasetVersionId,
    method: null,
    targets: [scripted],
    judge: scripted,
    optimizer: null,
  };
  await api.runs.start.mutate({ ...job, skillVersionId });

  await test.step("an episode under way is opened, and ends before the reader's eyes", async () => {
    await page.goto(`${url}/runs/1`);
    await expect(region("Episodes")).toContainText("Bash failed csvstat");
    await expectSound(page, "run-live");
    await region("Episodes").getByRole("link", { name: "Case march-total" }).click();
    await expect(region("Timeline")).toContainText("The agent is working.");
    release();
    await expect(region("Checks")).toContainText("4 of 6 passed");
  });

  await test.step("failed checks come first, and lead by keyboard to what decided them", async () => {
    await expect(region("Checks").getByRole("listitem").first()).toContainText("The total is right");
    await expect(region("Timeline").locator("ins")).toHaveText("done");
    await button(page, "Close all").click();
    await button(page, "Step 4").press("Enter");
    await expect(step(4)).toBeFocused();
    await page.reload();
    await expect(step(4)).toBeFocused();
    await expect(region("Timeline")).toContainText("csvstat: command not found");
    await button(page, "total.txt").press("Enter");
    await expect(region("Files changed").getByRole("button", { name: /total\.txt/ })).toBeFocused();
    await expect(region("Files changed").locator("ins")).toContainText(["done", "1450"]);
  });

  await test.step("whatever the agent wrote stays text", async () => {
    await link(page, "Next failing case").click();
    await expect(region("Timeline")).toContainText(
      '<img src=x onerror="document.title=1"> **bold** [link](/settings) <U+001B>[31mred<U+001B>[0m <U+0007> <U+202E>gnp.exe',
    );
    await expect(region("Files changed")).toContainText(/blob\.bin.*binary or too large/);
    await expect(page.locator("main :is(img, b, i), main a[href$='/settings']")).toHaveCount(0);
    expect(await page.locator("main").textContent()).not.toMatch(/(?!\n)[\p{Cc}\u202E]/u);
    await expectSound(page, "episode-hostile");
    await link(page, "Next failing case").click();
    await expect(page.getByText("The agent was stopped at its limit on turns.")).toBeVisible();
  });

  await test.step("the run says which files were read and what was left out, and its calls lead to episodes", async () => {
    await link(page, "Run 1").click();
    await expect(region("The skill's files")).toContainText(/currencies\.md\s*Never read/);
    await expect(region("Cases left out")).toContainText("No database here");
    await expect(region("Programs not found")).toContainText("csvstat");
    await expectSound(page, "run-agent");
    await page.getByRole("tab", { name: "Calls" }).click();
    await button(page, "Measuring, a turn of case april-total").first().click();
    await expect(page.getByRole("dialog")).toContainText("Tool call: Read");
    await link(page, "Open episode").click();
    await expect(region("Checks")).toContainText("6 of 6 passed");
  });

  await test.step("Compare shows the mended reference, and where two episodes part", async () => {
    const mended = folderForm(totalsJob.mended);
    mended.set("skillId", skillId);
    const second = await api.skills.addVersion.mutate(mended);
    const run = await api.runs.start.mutate({
      ...job,
      skillVersionId: second.skillVersionId,
      baselineVersionId: skillVersionId,
      tuning: { maxTurns: 9, repeats: 1 },
    });
    await expect.poll(async () => (await api.runs.get.query(run)).status).toBe("done");
    await page.goto(`${url}/runs/compare?runs=1,2`);
    await expect(page.getByText("An episode's limits differ")).toBeVisible();
    await expect(region("Changes to references/amounts.md")).toContainText("Pass --net");
    await link(page, "Beside the baseline").first().click();
    await expect(region("Timelines")).toContainText("Here they part. The same call gave another result.");
    await expect(region("Checks")).toContainText("2 of 6 went differently");
    await expectSound(page, "episodes-side-by-side");
  });

  await test.step("a run of two versions shows their files, and each case's episodes", async () => {
    await page.goto(`${url}/runs/2`);
    await region("On these cases")
      .getByRole("button", { name: /checks$/ })
      .first()
      .click();
    await expectSound(page, "run-agent-grid");
    await region("On these cases")
      .getByRole("link", { name: /^Passed: .*Version 2/ })
      .first()
      .click();
    await expect(region("Checks")).toContainText("6 of 6 passed");
    await page.goto(`${url}/runs/2?tab=changes`);
    await expect(region("Changes to references/amounts.md")).toContainText("Pass --net");
    await page.getByRole("tab", { name: "Cases" }).click();
    await expect(link(page, "Side by side")).toHaveCount(5);
    await expectSound(page, "cases-agent");
    await link(page, "Open episode").first().click();
    await page.getByRole("button", { name: "The case starts with 2 files" }).click();
    await button(page, "Open orders.csv").click();
    await expect(page.getByRole("dialog")).toContainText("2026-03-19,refund,100");
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "The case starts with 2 files" }).click();
    await expect(region("Episodes of this case")).toContainText(/Passed\s*Version 2/);
    await expectSound(page, "episode");
  });
});
