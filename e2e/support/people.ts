import { expect, type Page } from "@playwright/test";

import { button, link } from "./page";

export const PASSWORD = "a long test password";

export async function openMembers(page: Page) {
  await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Settings" }).click();
  await link(page, "Members").click();
}

/** From any page of an admin's. Gives the link, and ends on the Members page. */
export async function invite(page: Page, role: "Viewer" | "Editor" | "Reviewer" | "Admin") {
  await openMembers(page);
  await button(page, "Invite someone").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("radio", { name: role, exact: true }).check();
  await button(page, "Make link").click();
  const address = await dialog.getByLabel("Invitation link").inputValue();
  await button(page, "Done").click();
  return address;
}

/** Makes an account from an invitation link, in a page that is signed out. Ends on Home. */
export async function join(page: Page, address: string, name: string) {
  const email = `${name.toLowerCase().replaceAll(" ", "-")}@example.com`;
  await page.goto(address);
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Create account and join").click();
  await expect(button(page, `Account: ${name}`)).toBeVisible();
  return email;
}
