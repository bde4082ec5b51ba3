import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";

import { expect, type Page } from "@playwright/test";

import { findViolations } from "./axe";

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
export const result = (page: Page) => page.getByRole("region", { name: "Result" });
export const epochRow = (page: Page, name: string) =>
  page.getByRole("row").filter({ has: button(page, name) });
export const stat = (page: Page, name: string) => page.locator(`dt:text-is("${name}") + dd`);

/** Skips CSS transitions to their end. Waiting could hang, because Chromium never ends one inside a closed `<details>`. */
export async function endTransitions(page: Page) {
  const endRunning = () => {
    const running = document
      .getAnimations()
      .filter((animation) => animation instanceof CSSTransition && animation.playState === "running");
    for (const transition of running) transition.finish();
    return running.length;
  };
  await expect.poll(() => page.evaluate(endRunning), "transitions under way").toBe(0);
}

export async function expectAccessible(page: Page) {
  async function look() {
    // During a change of colour, text can have less contrast than it has before or after.
    await endTransitions(page);
    return findViolations(page);
  }
  if ((await look()).length === 0) return;
  // The page may have been in the middle of an update. A real fault is still there a moment later.
  await page.waitForTimeout(500);
  expect(await look()).toEqual([]);
}

export function upload(page: Page, label: string, name: string, text: string) {
  return page.getByLabel(label).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

export async function download(page: Page, name: string) {
  const started = page.waitForEvent("download");
  await button(page, name).click();
  return readFile(await (await started).path(), "utf8");
}

/** Ends on the Home of a new workspace. */
export async function signUp(page: Page, url: string) {
  await page.goto(`${url}/sign-up`);
  await expect(button(page, "Create account")).toBeEnabled();
  await page.getByLabel("Name", { exact: true }).fill("Tester");
  await page.getByLabel("Email").fill(`${randomUUID()}@example.com`);
  await page.getByLabel("Password").fill("a long test password");
  await button(page, "Create account").click();
  await expect(page.getByText("0 of 4 done")).toBeVisible();
}

/** From the Connections page. It leaves the dialog open. */
export async function fillConnection(page: Page, address: string, models: string[]) {
  await button(page, "Add connection").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Provider").selectOption("compatible");
  await dialog.getByLabel("Name").fill("local");
  await dialog.getByLabel("Address").fill(address);
  await dialog.getByLabel("Models").fill(models.join("\n"));
  return dialog;
}

/** From the New skill page. */
export async function saveSkill(page: Page, name: string, text: string) {
  await upload(page, "Skill file", "SKILL.md", text);
  await expect(page.getByRole("textbox", { name: "SKILL.md text" })).toContainText(name);
  await button(page, "Save skill").click();
  await expect(page.getByRole("heading", { name })).toBeVisible();
}

/** Follows Home's steps for a skill and a dataset of this many cases. It ends on the dataset's page. */
export async function addSkillAndDataset(page: Page, job: { skill: string; csv: string }, cases: number) {
  await link(page, "Home").click();
  await link(page, "Add a skill").click();
  await saveSkill(page, "support-router", job.skill);
  await link(page, "Home").click();
  await link(page, "Import a dataset").click();
  await upload(page, "Dataset file", "messages.csv", job.csv);
  await button(page, `Import ${cases} cases`).click();
  await expect(page.getByRole("heading", { name: "messages", exact: true })).toBeVisible();
}

/** From the New run page. */
export async function chooseClassic(page: Page) {
  await page.getByText("Advanced", { exact: true }).click();
  await page.getByLabel("Preset").selectOption("classic");
}
