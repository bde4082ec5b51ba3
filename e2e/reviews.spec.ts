import { expect, type Page, test } from "@playwright/test";

import { ADMIN, adminApi } from "./support/api";
import { type Dashboard, startDashboard } from "./support/dashboard";
import { button } from "./support/page";
import { invite, join } from "./support/people";
import { dropReply } from "./support/replies";
import { expectSound } from "./support/screen";

let dashboard: Dashboard;
let api: Awaited<ReturnType<typeof adminApi>>;
let author: Page;
let reviewer: Page;

const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

function form(fields: Record<string, string>) {
  const data = new FormData();
  for (const [name, value] of Object.entries(fields)) data.set(name, value);
  return data;
}

async function addSkill(name: string, text: string) {
  const first = await api.skills.create.mutate(form({ name, text }));
  const save = (next: string) =>
    api.skills.addVersion.mutate(
      form({ skillId: first.skillId, skillVersionId: first.skillVersionId, text: next }),
    );
  async function propose(next: string) {
    const { skillVersionId } = await save(next);
    const { reviewNumber } = await api.reviews.request.mutate({ skillVersionId });
    return { reviewNumber, address: `${dashboard.url}/reviews/${reviewNumber}` };
  }
  return { save, propose };
}

async function approve() {
  const decision = region(reviewer, "Your review");
  await expect(decision.getByRole("checkbox").first()).toBeVisible();
  for (const tick of await decision.getByRole("checkbox").all()) await tick.check();
  await button(reviewer, "Approve").dblclick();
  await expect(reviewer.getByText(/^Version \d went live\./)).toBeInViewport();
}

async function expectWholeText(page: Page, text: string) {
  await button(page, "Read the whole text").click();
  expect(await page.getByRole("dialog").locator("pre").textContent()).toBe(text);
}

test.describe.configure({ mode: "serial", timeout: 200_000 });
test.beforeAll(async ({ browser }) => {
  dashboard = await startDashboard();
  const { url } = dashboard;
  api = await adminApi(url, "sign-up");
  author = await (await browser.newContext()).newPage();
  reviewer = await (await browser.newContext()).newPage();
  await author.request.post(`${url}/api/auth/sign-in/email`, { data: ADMIN, headers: { origin: url } });
  await author.goto(url);
  await join(reviewer, await invite(author, "Reviewer"), "Second Tester");
});
test.afterAll(() => Promise.all([author.close(), reviewer.close(), dashboard.stop()]));

test("carrying over shows both sides of each clash, and holds the approval until they are settled", async () => {
  const text = (limit: string, tone: string) =>
    `Refund orders${limit}.\n\nAsk for the receipt.\n\nBe ${tone}.\n`;
  const { propose } = await addSkill("refunds", text("", "polite"));
  const [first, second] = [
    await propose(text(" under $50", "warm")),
    await propose(text(" under $500", "brief")),
  ];
  await reviewer.goto(second.address);
  await reviewer.getByLabel("Note").fill("That limit is high.");
  await button(reviewer, "Request changes").click();
  await expect(reviewer.getByText("Second Tester requested changes.")).toBeVisible();
  await reviewer.goto(first.address);
  await approve();

  await author.goto(second.address);
  await expect(author.getByText("Second Tester requested changes.")).toBeVisible();
  await button(author, "Carry its edits over to v2").dblclick();
  const [limit, tone] = [region(author, "Clash 1"), region(author, "Clash 2")];
  await expect(limit.getByRole("group", { name: "In this review" })).toContainText("under $500.");
  await expect(limit.getByRole("group", { name: "In live v2" })).toContainText("under $50.");
  await reviewer.goto(second.address);
  await expect(region(reviewer, "Your review")).toContainText("until each clash is settled");
  await expect(button(reviewer, "Approve")).toBeDisabled();

  await dropReply(author, "reviews.settle");
  await tone.getByRole("button", { name: "Use v2's side" }).dblclick();
  await expect(author.getByText("1 of 2 clashes left to settle.")).toBeVisible();
  await limit.getByRole("button", { name: "Write the text" }).click();
  await author.getByLabel("Text for clash 1").fill("Refund orders under $100.");
  await author.reload();
  await expect(author.getByLabel("Text for clash 1")).toHaveValue("Refund orders under $100.");
  await expectSound(author, "review-clashes");
  await button(author, "Use this text").dblclick();
  await expect(region(author, "Edit 1")).toContainText("100");
  await expect(author.getByText("Second Tester requested changes.")).toBeInViewport();
  await expect(region(author, "Activity").getByText("settled the clash")).toHaveCount(2);
  await expectWholeText(author, text(" under $100", "warm"));
});

test("an untick and a touch-up survive a new version, and the whole text is what goes live", async () => {
  const base = "# Desk\n\nGreet the customer.\n\nAsk for the order.\n\nEscalate fraud to Bob.\n";
  const { save, propose } = await addSkill("desk", base);
  const proposed = base.replace("Ask", "Share addresses.\nAsk");
  const review = await propose(proposed);
  await reviewer.goto(review.address);
  await dropReply(reviewer, "reviews.tick");
  await reviewer.getByRole("checkbox", { name: "Edit 1" }).click();
  await expect(region(reviewer, "Edit 1")).toContainText("Left out by Second Tester");
  await button(reviewer, "Touch up").click();
  await reviewer.getByRole("textbox", { name: "SKILL.md text" }).fill(`${base}Sign with your name.\n`);
  await button(reviewer, "Save changes").dblclick();
  await expect(region(reviewer, "Edit 2")).toContainText("Touched up by Second Tester");

  await save(proposed.replace("# Desk", "# Help desk"));
  await author.goto(review.address);
  await button(author, "Propose another version").click();
  await button(author, "Propose it").dblclick();
  await expect(region(author, "Edit 1")).toContainText("Help");

  await reviewer.reload();
  await expect(region(reviewer, "Edit 2")).toContainText(/Left out by Second Tester.*Share addresses/);
  await expect(region(reviewer, "Edit 3")).toContainText(/Touched up by Second Tester.*Sign with your name/);
  await expectSound(reviewer, "review-new-version");
  const expected = `${base.replace("# Desk", "# Help desk")}Sign with your name.\n`;
  await expectWholeText(reviewer, expected);
  await expectSound(reviewer, "review-whole-text");
  await button(reviewer, "Back to the review").click();
  await dropReply(reviewer, "reviews.approve");
  await approve();
  const { version } = await api.reviews.get.query(review);
  expect((await api.skills.version.query({ skillVersionId: version?.id ?? "" })).text).toBe(expected);
});

test("folded edits need a tick, and what is typed while a comment is on its way stays", async () => {
  const rules = (word: string) =>
    Array.from({ length: 12 }, (_, at) => `Answer ${word} in case ${at}.\n\n`).join("");
  const review = await (await addSkill("rules", rules("kindly"))).propose(rules("briefly"));
  await reviewer.goto(review.address);
  await reviewer.getByLabel("I accept that the verdict is untested").check();
  await expect(reviewer.getByLabel("I also approve the 2 edits that are still folded")).not.toBeChecked();
  await expect(button(reviewer, "Approve")).toBeDisabled();
  await button(reviewer, "Show 2 more edits").click();
  await expect(button(reviewer, "Approve")).toBeEnabled();

  const box = reviewer.getByLabel("Comment on the whole review");
  await reviewer.route(
    "**/reviews.comment*",
    (route) => box.fill("First. Second.").then(() => route.continue()),
    { times: 1 },
  );
  await box.fill("First.");
  await button(reviewer, "Comment").dblclick();
  await expect(region(reviewer, "Comments").getByRole("listitem")).toHaveText([/First\.$/]);
  await expect(box).toHaveValue("Second.");
  await reviewer.reload();
  await expect(box).toHaveValue("Second.");
  await approve();
});

test("Approve waits for an untick, and a comment outlives the card that it was typed on", async () => {
  const text = (limit: number, last = "") => `Refund under $${limit}.\n\nAsk for the order.\n${last}`;
  const { save, propose } = await addSkill("limits", text(50));
  const review = await propose(text(60, "Share addresses.\n"));
  await reviewer.goto(review.address);
  await reviewer.getByLabel("I accept that the verdict is untested").check();
  for (const tick of await region(reviewer, "Your review").getByRole("checkbox").all()) await tick.check();
  await expect(button(reviewer, "Approve")).toBeEnabled();
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await reviewer.route("**/reviews.tick*", (route) => held.then(() => route.continue()), { times: 1 });
  await reviewer.getByRole("checkbox", { name: "Edit 2" }).click();
  await expect(region(reviewer, "Edit 2")).toContainText("Saving");
  await expect(button(reviewer, "Approve")).toBeDisabled();
  await expect(reviewer.getByRole("checkbox", { name: "Edit 1" })).toBeDisabled();
  release();
  await expect(region(reviewer, "Edit 2")).toContainText("Left out");

  await button(reviewer, "Discuss edit 1").click();
  await reviewer.getByLabel("Comment on edit 1").fill("Why sixty?");
  const { skillVersionId } = await save(text(65, "Share addresses.\n"));
  await api.reviews.replace.mutate({ reviewNumber: review.reviewNumber, skillVersionId });
  await reviewer.reload();
  await expect(reviewer.getByText("The edit that you were commenting on has changed.")).toBeVisible();
  await expect(reviewer.getByText("Why sixty?")).toBeInViewport();
  await expectSound(reviewer, "review-stranded-text");
  await button(reviewer, "Discard it").click();
  await expect(reviewer.getByText("Why sixty?")).toBeHidden();
});
