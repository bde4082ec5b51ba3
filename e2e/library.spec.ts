import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";

import { expect, type Page, test } from "@playwright/test";

import { type Dashboard, startDashboard } from "./support/dashboard";
import { button, download, expectAccessible, upload } from "./support/page";
import { expectSound } from "./support/screen";

let dashboard: Dashboard;
test.beforeAll(async () => {
  dashboard = await startDashboard({ env: { WHETSTONE_OPEN_SIGNUP: "1" } });
});
test.afterAll(() => dashboard.stop());

/** Signs up, and follows the button of an empty list. */
async function begin(page: Page, list: "Skills" | "Datasets") {
  await page.goto(`${dashboard.url}/sign-up?next=/${list.toLowerCase()}`);
  await expect(page.getByRole("button", { name: "Create account" })).toBeEnabled();
  await page.getByLabel("Name", { exact: true }).fill("Tester");
  await page.getByLabel("Email").fill(`${randomUUID()}@example.com`);
  await page.getByLabel("Password").fill("a long test password");
  await page.getByRole("button", { name: "Create account" }).click();
  await expect(page.getByRole("heading", { name: `No ${list.toLowerCase()} yet` })).toBeVisible();
  await page.getByRole("link", { name: list === "Skills" ? "New skill" : "Import dataset" }).click();
}

const editorOf = (page: Page) => page.getByRole("textbox", { name: "SKILL.md text" });

/** The editor keeps its own selection, which `fill` can race with. */
async function write(page: Page, text: string) {
  await editorOf(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

const skillText = (body: string) =>
  `---\nname: triage\ndescription: Sorts mail.\n---\n\n# Triage\n\n${body}\n`;
const HTML = `<img src=x onerror="document.title='ran'"><b>bold</b>`;

test("maps unrecognised columns by hand, then searches and pages the cases", async ({ page }) => {
  await begin(page, "Datasets");
  const rows = Array.from({ length: 120 }, (_, n) => `Question ${n};${n % 2 ? "billing" : "delivery"}`);
  await upload(page, "Dataset file", "questions.csv", ["ask;gold", ...rows].join("\r\n"));
  await expect(page.getByText("No column is the input")).toBeVisible();
  await expect(page.getByRole("button", { name: "Import", exact: true })).toBeDisabled();

  await page.getByLabel("Role of ask").selectOption("Input");
  await page.getByLabel("Role of gold").selectOption("Expected answer");
  await expect(page.getByText("Cases, across 2 labels")).toBeVisible();
  await button(page, "Change").click();
  await page.getByLabel("Encoding").selectOption("Windows-1252");
  await expect(page.getByText("Read as")).toContainText("Windows-1252");
  await expect(page.getByLabel("Role of gold")).toHaveValue("expected");
  await page.getByLabel("Grader for expected answers").selectOption("Exact");
  await expect(page.getByRole("row", { name: "Question 1 " })).toContainText("Exactly billing");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Import 120 cases" }).click();

  await expect(page.getByRole("heading", { name: "questions", exact: true })).toBeVisible();
  await expect(page.getByText("0 of 120", { exact: true })).toBeVisible();
  await page.getByLabel("Search cases").fill("BILLING");
  await expect(page.getByText("1 to 50 of 60 matching cases")).toBeVisible();
  await page.getByRole("button", { name: "Next", exact: true }).click();
  await page.reload();
  await expect(page.getByText("51 to 60 of 60 matching cases")).toBeVisible();
  await expectAccessible(page);
});

test("lists bad rows, imports only when they are skipped, and takes the fixed file as a version", async ({
  page,
}) => {
  await begin(page, "Datasets");
  const good = (n: number) => JSON.stringify({ input: `Ask ${n}`, must_include: ["red, not blue"] });
  await upload(page, "Dataset file", "asks.jsonl", [good(1), '{"input": oops}', good(3)].join("\n"));

  await expect(page.getByRole("table", { name: "Bad rows" }).getByRole("cell").first()).toHaveText("2");
  await expect(page.getByRole("button", { name: "Import 2 cases" })).toBeDisabled();
  await page.getByLabel("Skip 1 bad row").check();
  await page.getByRole("button", { name: "Import 2 cases" }).click();
  await expect(page.getByText("1 row could not be read and was skipped.")).toBeVisible();

  await page.getByRole("link", { name: "Upload a new version" }).click();
  await upload(page, "Dataset file", "asks.jsonl", [1, 2, 3].map(good).join("\n"));
  await page.getByRole("button", { name: "Import 3 cases" }).click();
  await expect(page.getByText("1 to 3 of 3 cases")).toBeVisible();
  await expect(page.getByText("3 of the 20 cases that a verdict needs")).toBeVisible();
  await page.getByRole("button", { name: "Version 1" }).click();
  await expect(page.getByText("1 to 2 of 2 cases")).toBeVisible();
});

test("shows repeats and a judge's checks, and lets a person correct how a file is read", async ({ page }) => {
  await begin(page, "Datasets");
  await expectSound(page, "import-empty");
  const table = page.getByRole("table", { name: "Columns and preview" });
  const rows = Array.from(
    { length: 150 },
    (_, n) => `m-${n},Where is parcel ${n}?,${n % 2 ? "late" : "lost"}`,
  );
  const repeats = ["m-150,Where is parcel 1?,late", "m-151,Where is parcel 2?,late"];
  await upload(
    page,
    "Dataset file",
    "mail.csv",
    ["Third quarter", "id,text,label", ...rows, ...repeats].join("\n"),
  );
  await expect(page.getByText("Header on line 2")).toBeVisible();
  await button(page, "Show rows").first().click();
  await expect(table.getByRole("row").filter({ hasText: "Conflict" })).toHaveCount(2);
  await expect(table.getByRole("row", { name: "m-150" })).toContainText("Duplicate");
  await button(page, "Change").click();
  await expectSound(page, "import-repeats");

  await page.getByLabel("Format").selectOption("JSON");
  await expect(page.getByText("mail.csv could not be read.")).toBeVisible();
  await expectSound(page, "import-unread");
  await page.getByLabel("Format").selectOption("Detect");
  await page.getByLabel("Header line").fill("3");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Role of m-0")).toBeVisible();

  const evals = [
    { prompt: "Sum up the release", expected_output: "A short list", expectations: ["Names each fix"] },
  ];
  await upload(page, "Dataset file", "evals.json", JSON.stringify({ skill_name: "notes", evals }));
  await expect(table.getByRole("listitem")).toHaveText(["A short list", "Names each fix"]);
  await expectSound(page, "import-judged");

  const workbook = fileURLToPath(new URL("../packages/formats/src/testing/cases.xlsx", import.meta.url));
  await page.getByLabel("Dataset file").setInputFiles(workbook);
  await expect(table.getByRole("row", { name: "Which code?" })).toContainText("0071");
  await expectSound(page, "import-workbook");
  await button(page, "Choose a sheet").click();
  await page.getByLabel("Sheet", { exact: true }).selectOption("Triggers");
  await button(page, "Import 3 cases").click();
  await expect(page.getByRole("table", { name: "Cases" })).toContainText("Write a poem");
});

test("writes a skill in the editor, edits it, and shows the diff", async ({ page }) => {
  await begin(page, "Skills");
  await write(page, "Sort the mail by hand.");
  await page.getByRole("button", { name: "Save skill" }).click();
  await expect(page.getByText("The skill has no name.")).toBeVisible();
  await expect(editorOf(page)).toHaveText("Sort the mail by hand.");

  await write(page, skillText("Sort the mail by sender."));
  await page.getByLabel("Guidance text").fill("Be brief.\nBe kind.");
  await expect(page.getByText("No warnings.")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Save skill" }).click();

  await page.getByRole("link", { name: "Edit", exact: true }).click();
  await page.getByRole("button", { name: "Save version" }).click();
  await expect(page.getByText("Version 1 already has exactly this text")).toBeVisible();
  await write(page, skillText("Sort the mail by urgency."));
  await page.getByRole("button", { name: "Save version" }).click();

  await expect(page.locator("del")).toContainText("sender");
  await expect(page.locator("ins")).toContainText("urgency");
  await expect(page.getByRole("button", { name: "Version 1 Live" })).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("From", { exact: true }).selectOption("Version 2");
  await expect(page.locator("ins")).toHaveCount(0);
  await page.getByLabel("To", { exact: true }).selectOption("Version 1 (live)");
  await page.reload();
  await expect(page.locator("ins")).toContainText("sender");
  await page.getByRole("tab", { name: "Text" }).click();
  expect(await download(page, "Download SKILL.guidance.md")).toBe("Be brief.\nBe kind.");
});

test("keeps a file's BOM and CRLF through an edit, and offers a taken name a version", async ({ page }) => {
  const fromWindows = (body: string) => `\uFEFF${skillText(body).replaceAll("\n", "\r\n")}`;
  await begin(page, "Skills");
  await upload(page, "Skill file", "SKILL.md", fromWindows("Café first."));
  await expect(editorOf(page)).toContainText("Café first.");
  await page.getByRole("button", { name: "Save skill" }).click();
  expect(await download(page, "Download SKILL.md")).toBe(fromWindows("Café first."));

  await page.getByRole("link", { name: "Edit", exact: true }).click();
  await write(page, skillText("Café first.\nThen bills."));
  await page.getByRole("button", { name: "Save version" }).click();
  await page.getByRole("tab", { name: "Text" }).click();
  expect(await download(page, "Download SKILL.md")).toBe(fromWindows("Café first.\nThen bills."));

  await page.goto(`${dashboard.url}/skills/new`);
  await write(page, skillText("Bills first."));
  await page.getByRole("button", { name: "Add as a version" }).click();
  await expect(page.getByRole("button", { name: "Version 3" })).toHaveAttribute("aria-current", "true");
});

test("shows HTML in a skill or a case as text", async ({ page }) => {
  const markup = page.locator("main img[src=x], main b");
  await begin(page, "Skills");
  await write(page, skillText(HTML));
  await page.getByRole("button", { name: "Save skill" }).click();
  await expect(page.locator("pre")).toContainText(HTML);
  await expect(markup).toHaveCount(0);

  await page.getByRole("link", { name: "Datasets" }).click();
  await page.getByRole("link", { name: "Import dataset" }).click();
  await upload(
    page,
    "Dataset file",
    "markup.json",
    JSON.stringify([{ input: HTML, expected: "<b>yes</b>" }]),
  );
  await expect(page.getByRole("table", { name: "Columns and preview" })).toContainText(HTML);
  await expect(markup).toHaveCount(0);
  await page.getByRole("button", { name: "Import 1 case" }).click();
  await expect(page.getByRole("table", { name: "Cases" })).toContainText(HTML);
  await expect(page.getByRole("table", { name: "Cases" })).toContainText("<b>yes</b>");
  await expect(markup).toHaveCount(0);
});

test("offers to quote a description that YAML would cut, and refuses a dataset", async ({ page }) => {
  await begin(page, "Skills");
  await write(page, "---\nname: closer\ndescription: Closes ticket #88 politely\n---\n\nClose it.\n");
  await button(page, "Quote the description").click();
  await expect(editorOf(page)).toContainText("description: 'Closes ticket #88 politely'");

  await upload(page, "Skill file", "cases.csv", "input,expected\nHi,hello\n");
  await expect(page.getByText("That file is a dataset, not a skill.")).toBeVisible();
});
