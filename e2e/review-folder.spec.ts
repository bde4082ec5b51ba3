import { readFileSync, statSync } from "node:fs";
import path from "node:path";

import { expect, test } from "@playwright/test";
import { writeZip } from "@whetstone/formats/package";
import { referenceJob, startModelServer } from "@whetstone/testing";

import { ADMIN, adminApi, upload } from "./support/api";
import { runCommand } from "./support/command";
import { startDashboard } from "./support/dashboard";
import { button } from "./support/page";
import { expectSound } from "./support/screen";
import { temporaryFolder } from "./support/serve-process";

const job = referenceJob({ cases: 50, testSplit: true });
const SCRIPT = "scripts/count.sh";

test("an agent's run edits a reference, which is reviewed file by file, goes live and is pulled", async ({
  page,
}) => {
  test.setTimeout(200_000);
  const models = await startModelServer(job.handler);
  const dashboard = await startDashboard();
  const { url } = dashboard;
  const region = (name: string) => page.getByRole("region", { name, exact: true });
  try {
    const api = await adminApi(url, "sign-up");
    const { id: connectionId } = await api.connections.create.mutate({
      ...{ name: "local", provider: "compatible", baseUrl: models.url },
      ...{ models: ["target", "optimizer"], concurrency: 8 },
    });
    const files = Object.entries(job.files).map(([name, text]) => ({
      path: name,
      bytes: Buffer.from(text),
      executable: name === SCRIPT,
    }));
    const skill = new FormData();
    skill.set("file", new File([writeZip(files)], "mail-desk.zip"));
    const { skillVersionId } = await api.skills.create.mutate(skill);
    const { datasetVersionId } = await api.datasets.save.mutate(upload("messages", job.csv));
    const { runNumber } = await api.runs.start.mutate({
      ...{ skillVersionId, datasetVersionId, method: "edits", tuning: { epochs: 1 } },
      targets: [{ connectionId, modelId: "target" }],
      optimizer: { connectionId, modelId: "optimizer" },
    });
    await page.request.post(`${url}/api/auth/sign-in/email`, { data: ADMIN, headers: { origin: url } });
    await page.goto(`${url}/runs/${runNumber}`);
    await expect(button(page, "Request review")).toBeVisible({ timeout: 120_000 });
    const download = page.waitForEvent("download");
    await button(page, "Download the best version's zip").click();
    expect((await download).suggestedFilename()).toBe("mail-desk-run-1.zip");
    await expectSound(page, "review-folder-run");

    const { reviewNumber } = await api.reviews.request.mutate({ runNumber });
    await page.goto(`${url}/reviews/${reviewNumber}`);
    await expect(region("Edits to references/queues.md")).toContainText("Every message went to billing.");
    await expect(region("Edits to references/unsure.md")).toContainText("New file");
    await expect(region("Checks")).toContainText("covers references/queues.md and references/unsure.md");
    await expectSound(page, "review-folder");

    await button(page, "Edit this file: references/unsure.md").click();
    await expect(page.getByLabel("references/unsure.md text")).toHaveValue(
      job.improved["references/unsure.md"] ?? "",
    );
    await page.getByRole("dialog").getByRole("combobox").selectOption(SCRIPT);
    const script = '#!/bin/sh\nwc -w "$1"\n';
    await page.getByLabel(`${SCRIPT} text`).fill(script);
    await expectSound(page, "review-folder-touch-up");
    await button(page, "Save changes").click();
    await expect(region("Edit 3")).toContainText("This changes a script.");
    await expect(region("Checks")).toContainText("No run has given a verdict on this exact text");

    await button(page, "Measure against v1").click();
    await page.getByLabel("Measure the 10 sealed cases too").check();
    await page.getByLabel("Repeats").fill("1");
    await button(page, "Start measuring").click();
    await expect(region("Checks")).toContainText(
      `no episode read or ran references/unsure.md and ${SCRIPT}`,
      { timeout: 120_000 },
    );
    await expectSound(page, "review-folder-script");
    await expect(button(page, "Approve")).toBeDisabled();
    await expect(page.getByLabel("I have read the changes to 1 script")).toBeVisible();
    for (const tick of await region("Your review").getByRole("checkbox").all()) await tick.check();
    await button(page, "Approve").click();
    await expect(page.getByText("Version 3 went live.")).toBeVisible();

    const cwd = temporaryFolder();
    const { key } = await api.apiKeys.create.mutate({ name: "CI", role: "viewer" });
    const env = { WHETSTONE_API_KEY: key };
    expect(await runCommand(["pull", "mail-desk", "--server", url], { cwd, env })).toMatchObject({ code: 0 });
    const pulled = (name: string) => path.join(cwd, ".claude/skills/mail-desk", name);
    for (const [name, text] of Object.entries({ ...job.improved, [SCRIPT]: script }))
      expect(readFileSync(pulled(name), "utf8")).toBe(text);
    expect(statSync(pulled(SCRIPT)).mode & 0o100).toBe(0o100);
  } finally {
    await Promise.all([dashboard.stop(), models.close()]);
  }
});
