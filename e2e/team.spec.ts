import { readFile } from "node:fs/promises";
import path from "node:path";

import { expect, type Page, test } from "@playwright/test";
import { type ModelServer, routingJob, startModelServer } from "@whetstone/testing";

import { ADMIN, setUpJob } from "./support/api";
import { runCommand } from "./support/command";
import { type Dashboard, startDashboard } from "./support/dashboard";
import { button, link } from "./support/page";
import { invite, join } from "./support/people";
import { expectSound } from "./support/screen";
import { temporaryFolder } from "./support/serve-process";

const job = routingJob({ cases: 100, testSplit: true });

let dashboard: Dashboard;
let model: ModelServer;
let work: Awaited<ReturnType<typeof setUpJob>>;
let author: Page;
let reviewer: Page;

const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const check = (page: Page, name: string) =>
  region(page, "Checks")
    .getByRole("listitem")
    .filter({ has: page.getByRole("heading", { name, exact: true }) });

async function requestReview(title: string) {
  await author.getByRole("button", { name: /^Request review/ }).click();
  await author.getByLabel("Title").fill(title);
  await author.keyboard.press("Enter");
  await expect(author.getByRole("heading", { name: title })).toBeVisible();
}

async function tickWarnings() {
  for (const tick of await region(reviewer, "Your review").getByRole("checkbox").all()) await tick.check();
}

test.describe.configure({ mode: "serial", timeout: 400_000 });
test.beforeAll(async ({ browser }) => {
  [dashboard, model] = await Promise.all([startDashboard(), startModelServer(job.handler)]);
  work = await setUpJob(dashboard.url, job, model.url);
  author = await (await browser.newContext()).newPage();
  reviewer = await (await browser.newContext()).newPage();
});
test.afterAll(() => Promise.all([author.close(), reviewer.close(), dashboard.stop(), model.close()]));

test("two people compare, review, approve, pull and roll back, and the audit log has each step", async () => {
  const { url } = dashboard;
  await author.goto(`${url}/sign-in`);
  await expect(button(author, "Sign in")).toBeEnabled();
  await author.getByLabel("Email").fill(ADMIN.email);
  await author.getByLabel("Password").fill(ADMIN.password);
  await button(author, "Sign in").click();
  await join(reviewer, await invite(author, "Reviewer"), "Second Tester");
  await link(reviewer, "Reviews").click();
  await expect(reviewer.getByText("No open reviews")).toBeVisible();
  await expectSound(reviewer, "reviews-empty");

  for (const epochs of [1, 50]) {
    const get = await work.start({ preset: "auto", maxEdits: 1, epochs });
    await expect.poll(async () => (await get()).status, { timeout: 60_000 }).toBe("done");
  }
  await link(author, "Runs").click();
  for (const number of [1, 2]) await author.getByRole("checkbox", { name: `Compare Run ${number}` }).click();
  await link(author, "Compare").click();
  await expect(author.getByText(/^Run 2 beats the baseline/)).toBeVisible();
  await button(author, "Make baseline").click();
  await author.getByRole("button", { name: /^Regressions/ }).click();
  await expect(
    author.getByRole("table", { name: "Cases side by side" }).getByRole("row").nth(1),
  ).toContainText("Worse");
  await button(author, "Make baseline").click();
  await expect(button(author, "Request review of Run 2")).toBeVisible();
  await requestReview("Route every team");

  await expect(author.getByText("You cannot approve your own request.")).toBeVisible();
  await expect(button(author, "Approve")).toBeDisabled();
  const { stamp, texts } = await work.api.reviews.get.query({ reviewNumber: 1 });
  await expect(work.api.reviews.approve.mutate({ reviewNumber: 1, stamp })).rejects.toThrow(
    "your own request",
  );

  await reviewer.goto(url);
  await expect(reviewer.getByRole("link", { name: "Reviews 1 waiting for you" })).toBeVisible();
  await expectSound(reviewer, "home-waiting");
  await reviewer.getByRole("list", { name: "Reviews waiting for you" }).getByRole("link").click();
  await expect(check(reviewer, "Verdict")).toContainText(/Passed.*Improved.*on 20 sealed cases/);
  await expect(region(reviewer, "Edit 1")).toContainText(
    /Reason.*got no team.*Prompted by \d+ training case/,
  );
  await button(reviewer, "Discuss edit 1").press("Enter");
  await reviewer.keyboard.type("Is <b>this word</b> enough?");
  await reviewer.keyboard.press("Control+Enter");
  await expect(region(reviewer, "Edit 1").getByRole("listitem").last()).toContainText(
    "Is <b>this word</b> enough?",
  );
  await expectSound(reviewer, "review");
  await reviewer.getByLabel("Note").fill("Every team is reached.");
  await tickWarnings();
  await button(reviewer, "Approve").press("Enter");
  await expect(reviewer.getByText("Version 2 went live.")).toBeVisible();
  await expectSound(reviewer, "review-approved");

  await author.goto(`${url}/settings/api-keys`);
  await button(author, "New key").click();
  await author.getByLabel("Name").fill("Laptop");
  await author.keyboard.press("Enter");
  const env = { WHETSTONE_API_KEY: await author.getByRole("textbox", { name: "API key" }).inputValue() };
  const cwd = temporaryFolder();
  async function pull() {
    expect(await runCommand(["pull", "support-router", "--server", url], { cwd, env })).toMatchObject({
      code: 0,
    });
    return readFile(path.join(cwd, ".claude/skills/support-router/SKILL.md"));
  }
  expect(texts.skill).not.toBe(job.skill);
  expect(await pull()).toEqual(Buffer.from(texts.skill));

  await link(reviewer, "the skill's history").click();
  await button(reviewer, "Roll back to version 1").click();
  await reviewer.getByLabel("Why").fill("Wait for the launch.");
  await reviewer.keyboard.press("Enter");
  await expect(reviewer.getByRole("list", { name: "Live versions" }).getByRole("listitem")).toContainText([
    /Version 1Live.*Second Tester rolled back from version 2.*Wait for the launch/,
    /Version 2Improved.*Second Tester approved it.*Every team is reached.*on 20 sealed cases/,
    /Version 1.*The first version/,
  ]);
  await expectSound(reviewer, "history");
  expect(await pull()).toEqual(Buffer.from(job.skill));

  await reviewer.goto(`${url}/settings/audit`);
  await expect(reviewer.getByRole("list", { name: "Events" }).getByRole("listitem")).toContainText([
    /Second Tester rolled.*support-router/,
    /Admin made the API key Laptop/,
    /Second Tester made.*live/,
    /Second Tester approved review 1/,
    /Second Tester commented/,
    /Admin requested review 1/,
    /Admin started.*2/,
    /Admin started.*1/,
    /Second Tester joined/,
    /Admin made an invitation/,
  ]);
  await expectSound(reviewer, "audit");
});

test("a reviewer unticks, touches up and measures, and another review goes stale", async () => {
  const { url } = dashboard;
  for (const number of [1, 2]) {
    await author.goto(`${url}/runs/${number}`);
    await requestReview(`The best of run ${number}`);
  }
  await reviewer.goto(`${url}/reviews?show=waiting`);
  await expect(link(reviewer, "The best of run 1")).toBeVisible();
  await expectSound(reviewer, "reviews");
  await link(reviewer, "The best of run 2").click();

  await reviewer.getByRole("checkbox", { name: "Edit 1" }).press("Space");
  await expect(check(reviewer, "Verdict")).toContainText("Unchanged");
  await expect(button(reviewer, "Approve")).toBeDisabled();
  await expectSound(reviewer, "review-unticked");
  await reviewer.getByRole("checkbox", { name: "Edit 1" }).press("Space");
  await expect(check(reviewer, "Verdict")).toContainText("Improved");
  await button(reviewer, "Touch up").click();
  await expect(reviewer.getByRole("textbox", { name: "SKILL.md text" })).toBeFocused();
  const copied = job.cases.find(({ text }) => text.split(" ").length >= 8)?.text;
  const { texts } = await work.api.reviews.get.query({ reviewNumber: 3 });
  await reviewer
    .getByRole("textbox", { name: "SKILL.md text" })
    .fill(texts.skill.replace("Reply with the name of one team and nothing else.", `For example: ${copied}`));
  await expectSound(reviewer, "review-touch-up");
  await button(reviewer, "Save changes").click();
  await expect(check(reviewer, "Removed rules")).toContainText(
    "Reply with the name of one team and nothing else.",
  );
  await expect(reviewer.getByText("Copied from the dataset.")).toBeVisible();
  await expect(reviewer.getByText("2 edits, 1 of them from Run 2")).toBeVisible();
  await expect(check(reviewer, "Verdict")).toContainText("Untested");

  await button(reviewer, "Measure against v1").click();
  await reviewer.getByLabel("Measure the 20 sealed cases too").check();
  await expect(button(reviewer, "Start measuring")).toBeEnabled();
  await expectSound(reviewer, "review-measure");
  await button(reviewer, "Start measuring").click();
  await expect(check(reviewer, "Verdict")).toContainText(/Improved.*on 20 cases\. From Run 3/);
  await expect(check(reviewer, "On these cases")).toContainText("Does better on these cases, in Run 3.");
  await expect(region(reviewer, "On the cases of run 3")).toContainText("Fixed");
  await expectSound(reviewer, "review-warnings");
  await button(reviewer, "Whole file").click();
  await expect(region(reviewer, "Changes to SKILL.md").locator("del")).toContainText(["Reply with the name"]);
  await expect(reviewer.getByText("Copied from the dataset.")).toBeVisible();
  await expectSound(reviewer, "review-whole-file");
  await expect(button(reviewer, "Approve")).toBeDisabled();
  await tickWarnings();
  await button(reviewer, "Approve").click();
  await expect(reviewer.getByText(/Version \d went live\./)).toBeVisible();

  await author.goto(`${url}/reviews/2`);
  await expect(author.getByText("This review is stale.")).toBeVisible();
  await expect(region(author, "Your review")).toContainText("A stale review cannot be approved.");
  await expect(region(author, "Your review")).not.toContainText("goes live");
  await expectSound(author, "review-stale");
  await author.getByRole("button", { name: /^Carry its edits over/ }).click();
  await region(author, "Clash 1")
    .getByRole("button", { name: /^Use v/ })
    .click();
  await expect(check(author, "Verdict")).toContainText("Unchanged");
  await button(author, "Withdraw").click();
  await button(author, "Withdraw it").click();
  await expect(author.getByText("This review was withdrawn.")).toBeVisible();
});

test("a reviewer requests changes and then rejects, each with a reason", async () => {
  await author.goto(`${dashboard.url}/runs/2`);
  await requestReview("Once more");
  await reviewer.goto(author.url());
  await button(reviewer, "Request changes").click();
  await expect(region(reviewer, "Your review")).toContainText("Leave a note that says what should change.");
  await reviewer.getByLabel("Note").fill("Build on the live version.");
  await button(reviewer, "Request changes").click();
  await expect(region(reviewer, "Activity")).toContainText(/requested changes.*Build on the live version/);

  await reviewer.getByLabel("Note").fill("It has been overtaken.");
  await button(reviewer, "Reject").click();
  await expect(reviewer.getByText("Second Tester rejected this.")).toBeInViewport();
  await expectSound(reviewer, "review-rejected");
  await reviewer.goto(`${dashboard.url}/reviews?show=closed`);
  await expect(reviewer.getByRole("listitem").filter({ hasText: "Once more" })).toContainText("Rejected");
  await expectSound(reviewer, "reviews-closed");
});
