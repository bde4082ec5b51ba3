import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { expect, test } from "@playwright/test";
import { claudeLog as claude, FAKE_KEY, logOf, routingJob, startModelServer } from "@whetstone/testing";

import { ADMIN, upload as formOf, setUpJob } from "./support/api";
import { runCommand } from "./support/command";
import { startDashboard } from "./support/dashboard";
import { button, upload } from "./support/page";
import { expectSound } from "./support/screen";
import { temporaryFolder } from "./support/serve-process";

const SKILL =
  "---\nname: orders\ndescription: Adds up orders.\n---\n# Refunds\nSubtract vouchers and returns.\n";
const LOG = logOf(
  ...[
    claude.user(`Add up March. The shop's key is ${FAKE_KEY}`),
    claude.loads("orders"),
    claude.answer("It is 1,040."),
  ],
  ...[claude.user("No, leave out the refunds"), claude.answer("It is 980.")],
  claude.slash("orders", "what did we sell last week?"),
);

test("harvested and drafted cases wait in the dashboard until a person accepts them", async ({ page }) => {
  const cases = [
    { input: "Sort the monks by order", should_trigger: false, reason: "Another kind of order" },
  ];
  const [dashboard, models] = await Promise.all([
    startDashboard(),
    startModelServer(() => JSON.stringify({ cases })),
  ]);
  try {
    const { url } = dashboard;
    const { api } = await setUpJob(url, routingJob({ cases: 10 }), models.url);
    await api.skills.create.mutate(formOf("orders", SKILL));
    await api.datasets.save.mutate(
      formOf("queries", "query,should_trigger\nWhat did we sell last week?,true\n"),
    );
    const tasks = await api.datasets.save.mutate(
      formOf("orders", "input,expectations\nAdd up May,Gives a total\n"),
    );
    const cwd = temporaryFolder();
    mkdirSync(path.join(cwd, "logs"));
    writeFileSync(path.join(cwd, "logs/0b9c41d2.jsonl"), LOG);
    writeFileSync(path.join(cwd, "SKILL.md"), SKILL);
    const env = {
      WHETSTONE_API_KEY: (await api.apiKeys.create.mutate({ name: "Laptop", role: "editor" })).key,
    };
    async function send(...args: string[]) {
      const to = ["--skill-path", "SKILL.md", "--server", url, "--dataset", "queries"];
      const { code, stdout, stderr } = await runCommand([...args, ...to], { cwd, env });
      expect(code, stderr).toBe(0);
      return JSON.parse(stdout).sent[0];
    }
    const sent = await send("harvest", "logs");
    expect(sent).toMatchObject({ added: 1, copies: 1 });
    expect(await send("draft", "--model", "compatible/writer", "--base-url", models.url)).toMatchObject({
      added: 1,
    });

    await page.request.post(`${url}/api/auth/sign-in/email`, { data: ADMIN, headers: { origin: url } });
    await page.goto(sent.url);
    const drafts = page.getByRole("list", { name: "Drafts" });
    await expect(drafts).toContainText(/<REMOVED>.*Claude Code, 2026-03-02.*monks by order\s*Model-written/);
    await expect(drafts.getByText("Model-written")).toHaveCount(1);
    await expectSound(page, "drafts-sent");
    await button(page, "Draft more cases").click();
    await page.getByLabel("Skill", { exact: true }).selectOption({ label: "orders" });
    await page.getByLabel("Aim at").selectOption({ label: "Sections that no case exercises" });
    await expect(page.getByText("It aims at these sections: Refunds.")).toBeVisible();
    await expectSound(page, "draft-aim");

    await page.goto(`${url}/datasets/${tasks.datasetId}?tab=drafts`);
    await upload(page, "File of drafts", "cases.yaml", "- input: Hello\n");
    await expect(page.getByText("It is not a file of drafts.")).toBeVisible();
    await upload(
      page,
      "File of drafts",
      "orders.drafts.yaml",
      readFileSync(path.join(cwd, "orders.drafts.yaml"), "utf8"),
    );
    await expect(page.getByText("1 draft imported.")).toBeVisible();
    await button(page, "Accept draft 1").click();
    await expectSound(page, "drafts-imported");
    await button(page, "Save as a new version").click();
    await button(page, "Save version").click();
    await expect.poll(async () => (await api.datasets.get.query(tasks)).latest.caseCount).toBe(2);
  } finally {
    await Promise.all([dashboard.stop(), models.close()]);
  }
});
