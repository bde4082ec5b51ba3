import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";

import { expect, type Page, test } from "@playwright/test";
import { createDb } from "@whetstone/db";
import { runningPostgresUrl } from "@whetstone/db/admin";
import { writeZip } from "@whetstone/formats/package";
import { FAKE_KEY } from "@whetstone/testing";

import { runCommand } from "./support/command";
import { type Dashboard, startDashboard } from "./support/dashboard";
import { button, download, link, signUp, upload } from "./support/page";
import { invite, join } from "./support/people";
import { dropReply, EVERY_TRY } from "./support/replies";
import { expectSound } from "./support/screen";
import { temporaryFolder } from "./support/serve-process";

let dashboard: Dashboard;
test.beforeAll(async () => {
  dashboard = await startDashboard({ env: { WHETSTONE_OPEN_SIGNUP: "1" } });
});
test.afterAll(() => dashboard.stop());

const skillText = (body: string, name = "desk") =>
  `---\nname: ${name}\ndescription: Refunds orders.\n---\n\n${body}\n`;
const editorOf = (page: Page) => page.getByRole("textbox", { name: "SKILL.md text" });
const guidanceOf = (page: Page) => page.getByLabel("Guidance text");
const versionsOf = (page: Page) => page.getByRole("list", { name: "Versions" }).getByRole("listitem");
const openSkills = (page: Page) =>
  page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Skills" }).click();

async function write(page: Page, text: string) {
  await editorOf(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

async function chooseZip(page: Page, name: string, files: Record<string, string>) {
  const entries = Object.entries(files).map(([file, text]) => ({ path: file, bytes: Buffer.from(text) }));
  const buffer = Buffer.from(writeZip(entries));
  await page.getByLabel("Skill file").setInputFiles({ name, mimeType: "application/zip", buffer });
}

function folderOf(files: Record<string, string>, folder = path.join(temporaryFolder(), "desk")) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

async function newSkill(page: Page) {
  await signUp(page, dashboard.url);
  await openSkills(page);
  await link(page, "New skill").click();
  await expect(page.getByText("No warnings.")).toBeVisible();
}

test("keeps what was typed through Back, a reload and a lost reply, and saves it once", async ({ page }) => {
  await newSkill(page);
  await write(page, "Refund under $50.");
  await guidanceOf(page).fill("Be brief.");
  await page.getByLabel("Skill name").fill("desk");
  await page.getByLabel("Note").fill("First try.");
  await page.goBack();
  await link(page, "New skill").click();
  await expect(editorOf(page)).toHaveText("Refund under $50.");
  await page.reload();
  await expect(page.getByText("These are your unsaved changes from earlier.")).toBeVisible();
  await expect(page.getByLabel("Skill name")).toHaveValue("desk");
  await expectSound(page, "editor-restored");

  await button(page, "Discard changes").dblclick();
  await expect(editorOf(page)).toContainText("my-skill");
  await button(page, "Undo").click();
  await expect(guidanceOf(page)).toHaveValue("Be brief.");
  await dropReply(page, "skills.create", EVERY_TRY);
  await button(page, "Save skill").click();
  await expect(page.getByText("The server did not answer.")).toBeInViewport();
  await expect(editorOf(page)).toHaveText("Refund under $50.");
  await button(page, "Save skill").dblclick();
  await expect(versionsOf(page)).toHaveText([/Version 1.*First try/]);

  await page.goBack();
  await expect(editorOf(page)).toContainText("my-skill");
});

test("saves just the files given, and asks for a zip that a reload has taken away", async ({ page }) => {
  const guidance = "\uFEFFBe brief.\r\nBe kind.\r\n";
  const guided = { "SKILL.md": skillText("One."), "SKILL.guidance.md": guidance };
  const plain = { "SKILL.md": skillText("Two."), "refs/a.md": "A." };
  await newSkill(page);
  await chooseZip(page, "guided.zip", guided);
  await expect(guidanceOf(page)).toHaveValue("Be brief.\nBe kind.\n");
  await chooseZip(page, "plain.zip", plain);
  await expect(guidanceOf(page)).toHaveValue("");
  await write(page, skillText("Two, edited."));

  await page.goBack();
  await link(page, "New skill").click();
  await expect(button(page, "Save skill")).toBeEnabled();
  await page.reload();
  await expect(page.getByText("Choose plain.zip again.")).toBeVisible();
  await expect(button(page, "Save skill")).toBeDisabled();
  await expectSound(page, "editor-lost-zip");
  await chooseZip(page, "plain.zip", plain);
  await button(page, "Save skill").click();
  await expect(page.getByText("This version has none")).toBeVisible();
  await expect(page.locator("pre")).toContainText("Two, edited.");
  await expect(page.getByRole("list", { name: "Other files" })).toContainText("refs/a.md");

  await link(page, "Upload a new version").click();
  await chooseZip(page, "guided.zip", guided);
  await button(page, "Save version").click();
  await page.getByRole("tab", { name: "Text" }).click();
  expect(await download(page, "Download SKILL.guidance.md")).toBe(guidance);
  await link(page, "Upload a new version").click();
  await chooseZip(page, "plain.zip", plain);
  await button(page, "Save version").click();
  await page.getByRole("tab", { name: "Text" }).click();
  await expect(page.getByText("This version has none")).toBeVisible();

  await link(page, "Edit").click();
  await upload(page, "Guidance file", "AGENTS.md", guidance);
  await expect(guidanceOf(page)).toHaveValue("Be brief.\nBe kind.\n");
  await page.reload();
  await expect(guidanceOf(page)).toHaveValue("Be brief.\nBe kind.\n");
  await button(page, "Save version").click();
  await page.getByRole("tab", { name: "Text" }).click();
  expect(await download(page, "Download SKILL.guidance.md")).toBe(guidance);
});

test("says what it leaves out of a folder, and stops at a key without showing it", async ({ page }) => {
  const folder = folderOf({
    ...{ "SKILL.md": skillText("One."), ".gitignore": "credentials.json\nout/\n", "run.py": `\n${FAKE_KEY}` },
    ...{ ".envrc": "A=1", "credentials.json": "{}", "out/a": "a", "evals/evals.json": "[]" },
  });
  await newSkill(page);
  await page.getByLabel("Skill folder").setInputFiles(folder);
  await expect(page.getByText("Line 2 of “run.py” holds a GitHub token.")).toBeInViewport();
  expect(await page.content()).not.toContain(FAKE_KEY);

  await page.getByLabel("Skill folder").setInputFiles(folderOf({ "run.py": "sk-..." }, folder));
  await expect(page.getByText(/^Left out/)).toContainText([
    "“.envrc”",
    "“credentials.json”, “out/”",
    "“evals/”",
  ]);
  await expectSound(page, "editor-left-out");
  await button(page, "Save skill").click();
  await expect(versionsOf(page)).toHaveCount(1);
  await expect(page.getByRole("list", { name: "Other files" }).locator("code")).toHaveText([
    ".gitignore",
    "run.py",
  ]);
});

test("offers the latest version, notices a colleague's save, and lets them push as themselves", async ({
  page,
  browser,
}) => {
  await newSkill(page);
  await write(page, skillText("Refund under $50."));
  await button(page, "Save skill").click();
  await link(page, "Edit").click();
  await write(page, skillText("Refund under $60."));
  await button(page, "Save version").click();
  await expect(versionsOf(page)).toHaveCount(2);
  const other = await (await browser.newContext()).newPage();
  await join(other, await invite(page, "Editor"), "Edith Tor");

  for (const each of [page, other]) {
    await openSkills(each);
    await link(each, "desk").click();
    await link(each, "Edit").click();
    await expect(editorOf(each)).toContainText("$60");
  }
  await button(other, "Start from version 1").click();
  await expect(editorOf(other)).toContainText("$50");
  await button(other, "Start from version 2").click();
  await expect(editorOf(other)).toContainText("$60");
  await expectSound(other, "editor-latest");
  await write(page, skillText("Refund under $70."));
  await write(other, skillText("Refund under $80."));
  await button(other, "Save version").click();
  await expect(versionsOf(other)).toHaveCount(3);

  await button(page, "Save version").click();
  await expect(
    page.getByText("Not saved. Version 3 was saved by Edith Tor after you began."),
  ).toBeInViewport();
  await expectSound(page, "editor-overtaken");
  await link(page, "See what it changed").click();
  await expect(page.locator("ins")).toContainText("80");
  await page.goBack();
  await expect(editorOf(page)).toContainText("$70");
  await dropReply(page, "skills.addVersion");
  await button(page, "Save mine anyway").dblclick();
  await expect(versionsOf(page)).toHaveCount(4);

  await other.goto(`${dashboard.url}/settings/api-keys`);
  await button(other, "New key").click();
  await expect(other.getByLabel("Role").getByRole("option")).toHaveText(["Viewer", "Editor"]);
  await other.getByLabel("Name").fill("Laptop");
  await other.getByLabel("Role").selectOption("editor");
  await dropReply(other, "apiKeys.create");
  await button(other, "Make key").dblclick();
  const env = { WHETSTONE_API_KEY: await other.getByRole("textbox", { name: "API key" }).inputValue() };
  await button(other, "Done").click();
  await expect(other.getByRole("list", { name: "API keys" }).getByRole("listitem")).toHaveText([
    /Made by you.*Revoke/,
  ]);

  const cwd = temporaryFolder();
  async function push(body: string, ...flags: string[]) {
    folderOf({ "SKILL.md": skillText(body), ".envrc": "A=1" }, cwd);
    const { stdout, stderr } = await runCommand(
      ["push", ".", "--server", dashboard.url, "--review", ...flags],
      { cwd, env },
    );
    return { stderr, ...JSON.parse(stdout) };
  }
  const first = await push("Refund under $90.");
  expect(first).toMatchObject({ review: { number: 1 }, left_out: [{ path: ".envrc", reason: "env" }] });
  expect(await push("Refund under $55.", "--note", "Lower now.")).toMatchObject({
    review: { number: 1 },
    stderr: expect.stringContaining("Review 1 is updated"),
  });
  await page.goto(first.review.url);
  await expect(page.getByText("Lower now.").first()).toBeVisible();
  await other.context().close();
});

test("tells an admin of a stored secret, and purges it once", async ({ page }) => {
  await newSkill(page);
  await chooseZip(page, "old.zip", {
    "SKILL.md": skillText("One.", "old"),
    "a.txt": "A=1",
    "b.txt": "[]",
    "secrets.yaml": "a: b",
  });
  await expect(page.getByText("From old.zip")).toBeVisible();
  await button(page, "Save skill").click();
  await expect(versionsOf(page)).toHaveCount(1);
  // No upload keeps these names any more.
  const db = createDb(runningPostgresUrl(`${dashboard.dataDir}/postgres`));
  await db.$executeRaw`
    UPDATE "SkillVersion" SET strays = NULL,
      files = replace(replace(files::text, 'a.txt', '.envrc'), 'b.txt', 'evals/evals.json')::jsonb
    WHERE "skillId" IN (SELECT id FROM "Skill" WHERE name = 'old')`;
  await db.skillFile.updateMany({ where: { skill: { name: "old" } }, data: { screened: false } });
  await db.$disconnect();

  await page.goto(dashboard.url);
  await expect(page.getByText("Stored versions hold files that do not belong in a skill.")).toBeVisible();
  await expectSound(page, "findings-home");
  await link(page, "old").first().click();
  await button(page, "See the files").click();
  await expect(page.getByRole("list", { name: "Files to purge" }).locator("code")).toHaveText([
    ".envrc",
    "evals/",
    "secrets.yaml",
  ]);
  await expectSound(page, "purge");
  await button(page, "Keep secrets.yaml").dblclick();
  await expect(page.getByText("Kept as part of the skill.")).toBeVisible();
  await dropReply(page, "skills.purge");
  await button(page, "Purge ticked files").dblclick();

  await expect(page.getByText("The files were purged from version 1.")).toBeInViewport();
  await expect(versionsOf(page)).toHaveText([/Version 1.*Purged/]);
  await expect(page.getByRole("list", { name: "Other files" }).locator("code")).toHaveText(["secrets.yaml"]);
  await expect(button(page, "See the files")).toBeHidden();
  await expectSound(page, "purged");
  await page.goto(`${dashboard.url}/settings/audit`);
  await expect(page.getByText("purged files from the skill")).toHaveCount(1);
});
