import { expect, type Page, test } from "@playwright/test";
import { type ChatHandler, type ModelServer, routingJob, startModelServer } from "@whetstone/testing";

import { ADMIN, upload as formOf, setUpJob } from "./support/api";
import { type Dashboard, startDashboard } from "./support/dashboard";
import { button, download, link, upload } from "./support/page";
import { invite, join } from "./support/people";
import { dropReply, EVERY_TRY } from "./support/replies";
import { expectSound } from "./support/screen";

const FRUIT = "input,expected\napple,red\nbanana,yellow\ncherry,red\nlemon,yellow\n";

let dashboard: Dashboard;
let models: ModelServer;
let answer: ChatHandler;
let api: Awaited<ReturnType<typeof setUpJob>>["api"];
let page: Page;
let colleague: Page;

// One worker takes these in order, and a failure does not skip the rest.
test.describe.configure({ mode: "default" });
test.beforeAll(async ({ browser }) => {
  [dashboard, models] = await Promise.all([startDashboard(), startModelServer((request) => answer(request))]);
  const { url } = dashboard;
  ({ api } = await setUpJob(url, routingJob({ cases: 10 }), models.url));
  page = await (await browser.newContext()).newPage();
  colleague = await (await browser.newContext()).newPage();
  await page.request.post(`${url}/api/auth/sign-in/email`, { data: ADMIN, headers: { origin: url } });
  await page.goto(url);
  await join(colleague, await invite(page, "Editor"), "Second Tester");
});
test.afterAll(() => Promise.all([page.close(), colleague.close(), dashboard.stop(), models.close()]));

/** Saves a dataset, and opens its page. */
async function open(name: string, text: string) {
  const { datasetId } = await api.datasets.save.mutate(formOf(name, text));
  const address = `${dashboard.url}/datasets/${datasetId}`;
  await page.goto(address);
  const latest = async () => (await api.datasets.get.query({ datasetId })).latest;
  return {
    address,
    latest,
    async inputs() {
      const { items } = await api.datasets.cases.query({ datasetVersionId: (await latest()).id });
      return items.map(({ input }) => input);
    },
    async upload(next: string) {
      const form = formOf(name, next);
      form.set("datasetId", datasetId);
      await api.datasets.save.mutate(form);
    },
  };
}

const input = (on: Page) => on.getByRole("dialog").getByLabel("Input", { exact: true });
const row = (text: string) => page.getByRole("table", { name: "Cases" }).getByRole("row", { name: text });

async function reword(on: Page, which: string, text: string, action = "Done") {
  await button(on, `Edit ${which}`).click();
  await input(on).fill(text);
  await button(on, action).click();
  await expect(on.getByRole("dialog")).toBeHidden();
}

async function add(text: string) {
  await button(page, "Add a case").click();
  await input(page).fill(text);
  await page.getByLabel("Label 1", { exact: true }).fill("red");
  await button(page, "Add").dblclick();
  await expect(page.getByRole("dialog")).toBeHidden();
}

async function save(on: Page) {
  await button(on, "Save as a new version").click();
  await button(on, "Save version").dblclick();
}

const expectVersion = (on: Page, number: number) =>
  expect(on.getByRole("button", { name: `Version ${number}` })).toBeVisible();

test("an edit stays with its case when a new first row shifts the ids, and so does an open dialog", async () => {
  const dataset = await open("shifted", FRUIT);
  await button(page, "Edit case 1").click();
  await button(page, "Done").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByText("not saved")).toBeHidden();

  await reword(page, "case 2", "ripe banana");
  await button(page, "Edit case 3").click();
  await input(page).fill("sour cherry");
  await dataset.upload(FRUIT.replace("apple", "plum,red\napple"));
  await page.reload();
  await expect(input(page)).toHaveValue("sour cherry");
  await button(page, "Done").click();
  await expect(row("ripe banana")).toContainText(/^3.*Changed/);
  await expect(row("apple")).not.toContainText("Changed");

  await button(page, "Save as a new version").click();
  await page.getByLabel("Note", { exact: true }).fill("Riper");
  await button(page, "Keep editing").click();
  await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Skills" }).click();
  await expect(page.getByRole("heading", { name: "Skills" })).toBeVisible();
  await page.goBack();
  await save(page);
  await expectVersion(page, 3);
  expect(await dataset.inputs()).toEqual(["plum", "apple", "ripe banana", "sour cherry", "lemon"]);
  expect((await dataset.latest()).note).toBe("Riper");
});

test("added cases are saved once through lost replies, more changes and a reload", async () => {
  const dataset = await open("lost", FRUIT);
  await add("plum");
  await add("fig");
  // The page cannot find out for itself that the save was made.
  await page.route("**/*datasets.get*", (route) => route.abort());
  await dropReply(page, "cases.save", EVERY_TRY);
  await save(page);
  await expect(page.getByRole("dialog").getByText("The server did not answer.")).toBeInViewport();
  await button(page, "Keep editing").click();
  await reword(page, "new case 2", "dried fig");
  await add("date");
  await dropReply(page, "cases.save", EVERY_TRY);
  await save(page);
  await expect.poll(async () => (await dataset.latest()).number).toBe(3);
  await expect(page.getByRole("dialog").getByText("The server did not answer.")).toBeInViewport();

  await page.unrouteAll();
  await page.reload();
  await expect(page.getByText("were saved as version 3")).toBeInViewport();
  await expect(row("plum")).toHaveCount(1);
  await add("grape");
  await save(page);
  await expectVersion(page, 4);
  expect((await dataset.inputs()).slice(4)).toEqual(["plum", "dried fig", "date", "grape"]);
});

test("a save over a colleague's newer save shows both texts, and loses neither", async () => {
  const dataset = await open("shared", FRUIT);
  await reword(page, "case 1", "green apple");
  await reword(page, "case 2", "ripe banana");
  await colleague.goto(dataset.address);
  await reword(colleague, "case 1", "small apple");
  await button(colleague, "Delete case 2").dblclick();
  await reword(colleague, "case 3", "sour cherry");
  await save(colleague);
  await expectVersion(colleague, 2);

  await button(page, "Save as a new version").click();
  await button(page, "Save version").click();
  const clashes = page.getByRole("dialog").getByRole("list", { name: "Clashes" });
  await expect(clashes).toContainText(/green apple.*small apple.*ripe banana.*It was deleted/);
  await expectSound(page, "dataset-clash");
  await clashes.getByRole("button", { name: "Add mine as a new case" }).click();
  await clashes.getByRole("button", { name: "Combine the two" }).click();
  await expect(page.getByRole("dialog")).toContainText("small apple");
  await input(page).fill("small green apple");
  await button(page, "Done").click();
  await save(page);
  await expectVersion(page, 3);
  expect(await dataset.inputs()).toEqual(["small green apple", "sour cherry", "lemon", "ripe banana"]);
});

test("a multiple-choice case is edited with a weight and a threshold", async () => {
  await open("quiz", "question,A,B,C,answer\nWhich one hops?,Gull,Hare,Newt,B\n");
  await button(page, "Edit case 1").click();
  await expect(page.getByLabel("Option B is right")).toBeChecked();
  await page.getByLabel("Option C", { exact: true }).fill("Carp");
  await expect(input(page)).toHaveValue("Which one hops?\n\nA. Gull\nB. Hare\nC. Carp");
  await page.getByLabel("Weight of check 1").fill("2.5");
  await page.getByLabel("Threshold").fill("0.5");
  await page.reload();
  await expect(page.getByLabel("Weight of check 1")).toHaveValue("2.5");
  await expectSound(page, "choice-dialog");
  await button(page, "Done").click();
  await expect(row("Which one hops?")).toContainText("Weight 2.5");
  await expectSound(page, "choice-case");
  await save(page);
  await expectVersion(page, 2);
});

test("drafting fails, hangs and is cancelled in sight, and no draft is lost", async () => {
  await api.skills.create.mutate(formOf("the-grocer", "Name the colour."));
  const evals = [{ prompt: "apple", expectations: ["Says red"] }];
  const dataset = await open("colours", JSON.stringify({ skill_name: "the-grocer", evals }));
  async function ask() {
    await button(page, "Draft more cases").click();
    await expect(page.getByRole("dialog").getByLabel("Skill").locator(":checked")).toHaveText("the-grocer");
    await expect(page.getByLabel("What to cover")).toHaveValue("Berries");
    await button(page, "Start drafting").dblclick();
  }
  await button(page, "Draft more cases").click();
  await page.getByLabel("What to cover").fill("Berries");
  await page.reload();
  await expect(page.getByLabel("What to cover")).toHaveValue("Berries");
  await button(page, "Cancel").click();

  answer = () => ({ status: 401, text: "Bad key" });
  await ask();
  await expect(page.getByText("Bad key")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Bad key")).toBeVisible();

  answer = () => new Promise(() => undefined);
  await ask();
  await expect(button(page, "Cancel drafting")).toBeInViewport();
  await page.reload();
  await button(page, "Cancel drafting").click();
  await expect(page.getByText("The drafting was cancelled.")).toBeVisible();

  const cases = ["plum", "fig", "date"].map((input) => ({
    input,
    expectations: ["Says it"],
    reason: "A fruit",
  }));
  answer = () => JSON.stringify({ cases });
  await ask();
  await button(page, "Accept draft 2").dblclick();
  await button(page, "Discard draft 1").dblclick();
  const drafts = page.getByRole("list", { name: "Drafts" });
  await expect(drafts).toContainText(/plum\s*Model-written\s*Discarded.*fig\s*Model-written\s*Accepted/);
  await expect(drafts.getByText("Discarded")).toHaveCount(1);
  await expectSound(page, "draft-discarded");
  await button(page, "Undo discarding draft 1").click();

  await button(page, "Edit draft 1").click();
  await input(page).fill("my plum");
  await colleague.goto(`${dataset.address}?tab=drafts`);
  await reword(colleague, "draft 1", "their plum", "Accept");
  await button(page, "Accept").click();
  await expect(page.getByRole("dialog")).toContainText("their plum");
  await input(page).fill("our plum");
  await expectSound(page, "draft-clash");
  await button(page, "Replace and accept").click();
  await save(page);
  await expectVersion(page, 2);
  expect(await dataset.inputs()).toEqual(["apple", "our plum", "fig"]);
});

test("an import keeps its name and roles, lists every bad row, and is made once", async () => {
  const file = (...rows: string[]) =>
    ["ask,gold,2024", "Where is my card?,card,a", "Pay now,bill,b", ...rows].join("\n");
  const broken = file(...Array.from({ length: 260 }, (_, index) => `Broken ${index},#N/A,c`));
  await page.goto(`${dashboard.url}/datasets/import`, { waitUntil: "networkidle" });
  await upload(page, "Dataset file", "mail.csv", broken);
  await page.getByLabel("Role of ask").selectOption("Input");
  await page.getByLabel("Role of gold").selectOption("Expected answer");
  await page.getByLabel("Dataset name").fill("Letters");
  await page.reload();
  await expect(page.getByText("Choose mail.csv again")).toBeVisible();
  await upload(page, "Dataset file", "mail.csv", broken);
  await expect(page.getByLabel("Dataset name")).toHaveValue("Letters");
  await expect(page.getByText("260 rows could not be read.")).toBeVisible();
  await expectSound(page, "import-kept");
  await button(page, "Show more").first().click();
  for (let turn = 0; turn < 5; turn++) await button(page, "Next").click();
  await expect(page.getByRole("table", { name: "Bad rows" })).toContainText("263");
  expect((await download(page, "Download the list")).trim().split("\n")).toHaveLength(260);

  await upload(page, "Dataset file", "mended.csv", file());
  await expect(page.getByText("Columns not used")).toBeVisible();
  await dropReply(page, "datasets.save", EVERY_TRY);
  await button(page, "Import 2 cases").click();
  await expect(page.getByText("The server did not answer.")).toBeInViewport();
  await page.reload();
  await expect(page.getByText("Choose mended.csv again")).toBeVisible();
  await upload(page, "Dataset file", "mended.csv", file());
  await button(page, "Import 2 cases").dblclick();
  await expect(page.getByRole("heading", { name: "Letters" })).toBeVisible();
  await expect(row("Pay now")).toBeVisible();
  await expect(page.getByText("Columns not used")).toBeHidden();

  await colleague.goto(page.url());
  await link(page, "Upload a new version").click();
  await upload(page, "Dataset file", "more.csv", file("Lost it,card,c"));
  await expect(page.getByLabel("Role of gold")).toHaveValue("expected");
  await reword(colleague, "case 2", "Pay later");
  await save(colleague);
  await expectVersion(colleague, 2);
  await button(page, "Import 3 cases").click();
  await expect(page.getByText("Second Tester has saved version 2")).toBeInViewport();
  await button(page, "Import 3 cases").click();
  await expectVersion(page, 3);
});

test("a slow upload shows how much of it is sent", async () => {
  await page.unrouteAll();
  await page.goto(`${dashboard.url}/datasets/import`, { waitUntil: "networkidle" });
  const network = await page.context().newCDPSession(page);
  const limitUploads = (uploadThroughput: number) =>
    network.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 0,
      downloadThroughput: -1,
      uploadThroughput,
    });
  await network.send("Network.enable");
  await limitUploads(10_000);
  await upload(page, "Dataset file", "many.csv", routingJob({ cases: 6000 }).csv);
  await expect(page.getByText(/^Sent .* of /)).toBeInViewport();
  await expect(page.getByRole("progressbar")).toHaveAttribute("aria-valuenow", /^[1-9]\d?$/);
  await limitUploads(-1);
  await expect(button(page, "Import 6,000 cases")).toBeEnabled();
});
