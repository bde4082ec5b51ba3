import { expect, test } from "@playwright/test";
import { type JsonResponse, startJsonServer } from "@whetstone/testing";

import { startDashboard } from "./support/dashboard";
import { button, saveSkill, signUp } from "./support/page";
import { expectSound } from "./support/screen";

const SKILL = "---\nname: greeter\ndescription: Greets people.\n---\nSay hello.\n";

test("an admin adds webhooks, sees each delivery, and loses none to a restart", async ({ page }) => {
  let answer: JsonResponse = { status: 503 };
  const receiver = await startJsonServer(({ path }) => (path === "/slack" ? { body: "ok" } : answer));
  const env = { WHETSTONE_WEBHOOK_HOSTS: new URL(receiver.origin).host };
  let dashboard = await startDashboard({ env });
  const { url, dataDir } = dashboard;
  const dialog = page.getByRole("dialog");
  const deliveries = page.getByRole("region", { name: "Deliveries" });
  const delivery = (text: string) => deliveries.getByRole("listitem").filter({ hasText: text });
  try {
    await signUp(page, url);
    await page.goto(`${url}/settings/webhooks`);
    await expect(page.getByText("No webhooks yet")).toBeVisible();

    await button(page, "Add webhook").click();
    await dialog.getByLabel("Name", { exact: true }).fill("#skills");
    await dialog.getByLabel("Address").fill(`${receiver.origin.replace("127.0.0.1", "localhost")}/slack`);
    await button(page, "Save").click();
    await expect(dialog.getByRole("alert")).toContainText("WHETSTONE_WEBHOOK_HOSTS");
    expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("/slack");
    await expectSound(page, "webhook-form");
    await dialog.getByLabel("Address").fill(`${receiver.origin}/slack`);
    await button(page, "Save").click();
    await button(page, "Test #skills").click();
    await expect(delivery("To #skills")).toContainText("Delivered");

    await button(page, "Add webhook").click();
    await dialog.getByRole("radio", { name: "Signed JSON" }).check();
    await dialog.getByLabel("Name", { exact: true }).fill("Deploys");
    await dialog.getByLabel("Address").fill(`${receiver.origin}/signed`);
    await dialog.getByLabel("A skill is added").check();
    await button(page, "Save").click();
    await expect(dialog.getByRole("textbox", { name: "Signing secret" })).toHaveValue(/^whsec_/);
    await button(page, "Done").click();
    await button(page, "Test Deploys").click();
    await expect(delivery("To Deploys")).toContainText("The receiver answered 503.");
    await delivery("To Deploys").getByRole("button", { name: "Details" }).click();
    await expectSound(page, "webhooks");
    answer = {};
    await delivery("To Deploys").getByRole("button", { name: "Send again" }).click();
    await expect(delivery("To Deploys")).toContainText(/Delivered.*2 attempts/);

    answer = { fault: "hang" };
    const added = () => receiver.requests.filter(({ body }) => body.type === "skill.added");
    await page.goto(`${url}/skills/new`);
    await saveSkill(page, "greeter", SKILL);
    await expect.poll(added).toHaveLength(1);
    const skillUrl = page.url().split("?")[0];
    await page.goto("about:blank");
    expect(await dashboard.stop()).toBe(0);
    answer = {};
    dashboard = await startDashboard({ env, dataDir, port: Number(new URL(url).port) });
    await page.goto(`${url}/settings/webhooks`);
    await expect(delivery("A skill was added")).toContainText("Delivered");
    const [first, second] = added();
    expect(second?.headers["webhook-id"]).toBe(first?.headers["webhook-id"]);
    expect(second?.body).toMatchObject({ data: { url: skillUrl } });

    const choose = async (item: string) => {
      await button(page, "More for Deploys").click();
      await page.getByRole("menuitem", { name: item }).click();
    };
    await choose("Rotate secret");
    await button(page, "Rotate secret").click();
    await button(page, "Done").click();
    await choose("Turn off");
    await expect(page.getByText("Off", { exact: true })).toBeVisible();
    await choose("Delete");
    await button(page, "Delete webhook").click();
    await expect(delivery("To Deploys")).toHaveCount(0);
    await button(page, "Edit #skills").click();
    await dialog.getByLabel("Name", { exact: true }).fill("#reviews");
    await button(page, "Save").click();
    await expect(delivery("To #reviews")).toBeVisible();

    await page.goto(`${url}/settings/audit`);
    await expect(page.getByText("rotated the secret of the webhook Deploys")).toBeVisible();
  } finally {
    await dashboard.stop();
    await receiver.close();
  }
});
