import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

import { expect, test } from "@playwright/test";
import { paddedJob, startModelServer } from "@whetstone/testing";

import { ADMIN, adminApi } from "./support/api";
import { runCommand } from "./support/command";
import { startDashboard } from "./support/dashboard";
import { button, result, stat } from "./support/page";
import { expectSound } from "./support/screen";
import { temporaryFolder } from "./support/serve-process";

const job = paddedJob();

test("a skill is shrunk here and on a server, shown by section, and reviewed", async ({ page }) => {
  const [models, dashboard] = await Promise.all([startModelServer(job.handler), startDashboard()]);
  const { url } = dashboard;
  try {
    const api = await adminApi(url, "sign-up");
    await api.connections.create.mutate({
      ...{ name: "local", provider: "compatible", baseUrl: models.url, concurrency: 8 },
      models: ["target", "optimizer"],
    });
    const env = { WHETSTONE_API_KEY: (await api.apiKeys.create.mutate({ name: "CI", role: "editor" })).key };
    const cwd = temporaryFolder();
    const skillPath = path.join(cwd, "support-router/SKILL.md");
    mkdirSync(path.dirname(skillPath));
    writeFileSync(skillPath, job.skill);
    writeFileSync(path.join(cwd, "cases.csv"), job.csv);
    async function whetstone(words: string) {
      const ended = await runCommand(words.split(" "), { cwd, env });
      return { ...ended, json: JSON.parse(ended.stdout || "null") };
    }
    const shrink = `optimize --method shrink --skill-path support-router --eval-set cases.csv --model compatible/target --improver-model compatible/optimizer --base-url ${models.url}`;

    await test.step("write only what is shown to be no worse", async () => {
      const short = await whetstone(`${shrink} --max-calls 100 --write --out here`);
      expect(short, short.stderr).toMatchObject({
        code: 1,
        json: { verdict: "inconclusive", applied: false },
      });
      expect(readFileSync(skillPath, "utf8")).toBe(job.skill);

      const there = await whetstone(`${shrink} --write --out there --server ${url}`);
      expect(there, there.stderr).toMatchObject({ code: 0, json: { verdict: "no_worse", applied: true } });
      expect(there.json.removed_sections).toEqual(["Support router (opening)", "Our history", "Tone"]);
      expect(there.json.tokens_after).toBeLessThan(there.json.tokens_before / 2);
      expect(there.stderr).toMatch(/Privacy +\d+ +··· not measured +Protected/);
      expect(readFileSync(skillPath, "utf8")).toMatch(
        /^---\nname.*# Support router\n\n## Refunds.*Never repeat/s,
      );

      writeFileSync(skillPath, job.skill);
      const resumed = await whetstone("resume here --max-calls 2000");
      expect(resumed.json, resumed.stderr).toMatchObject({
        verdict: "no_worse",
        sections: there.json.sections,
      });
    });

    await test.step("read the report", async () => {
      await page.goto(pathToFileURL(path.join(cwd, "there/report.html")).href);
      await expect(page.getByRole("heading", { name: "removed 3 sections" })).toBeVisible();
      await expect(page.locator(".section.most")).toContainText(/Refunds.*Condensed.*\+\d\d\.\d/s);
      await expectSound(page, "shrink-report");
    });

    await test.step("set it up in New run", async () => {
      await page.request.post(`${url}/api/auth/sign-in/email`, { data: ADMIN, headers: { origin: url } });
      await page.goto(`${url}/runs/new?from=1`);
      await expect(page.getByRole("radio", { name: "Make it shorter" })).toBeChecked();
      const plan = page.getByRole("region", { name: "Plan" });
      await expect(plan).toContainText("This run asks for 5 points.");
      await page.getByText("Advanced", { exact: true }).click();
      await expect(page.getByLabel("Preset")).toBeHidden();
      await page.getByLabel("Margin", { exact: true }).fill("0.15");
      await expect(plan).toContainText("This run asks for 15 points.");
      await expectSound(page, "shrink-new-run");
      await page.goto(`${url}/runs`);
      await expect(page.getByRole("row").filter({ hasText: "No worse" })).toHaveCount(1);
    });

    await test.step("read the run, and review it", async () => {
      await page.goto(`${url}/runs/1`);
      await expect(result(page).getByRole("heading")).toHaveText(
        /tokens, and is no worse, within 5 points\.$/,
      );
      await expect(stat(page, "Skill tokens")).toContainText("fewer than");
      const sections = page.getByRole("region", { name: "What each section is worth" }).getByRole("listitem");
      await expect(sections.filter({ hasText: "Our history" })).toContainText(
        /Removed.*0\.0 points.*on 140 cases/,
      );
      await expect(sections.filter({ hasText: "Privacy" })).toContainText(/Protected.*Not measured/);
      await expectSound(page, "shrink-run");

      await button(page, "Request review").first().click();
      await button(page, "Send request").click();
      const checks = page.getByRole("region", { name: "Checks" });
      await expect(checks).toContainText(/No worse.*The interval stays within that margin/);
      await expect(checks).toContainText(
        /3 sections are gone\. A section may matter for requests that no case covers.*Our history.*Tone/,
      );
      await expect(page.getByLabel("I have read the 3 removed sections")).toBeVisible();
      await expect(page.getByLabel("I accept that the verdict is")).toBeHidden();
      await expectSound(page, "shrink-review");
    });

    await test.step("put a section back, and measure the same claim again", async () => {
      const checks = page.getByRole("region", { name: "Checks" });
      await page.getByRole("checkbox", { name: "Edit 1" }).press("Space");
      await expect(checks).toContainText("Untested");
      await button(page, "Measure against v1").click();
      await page.getByLabel(/Measure the \d+ sealed cases too/).check();
      await expect(page.getByRole("dialog")).toContainText("This run asks for 5 points.");
      await button(page, "Start measuring").click();
      await expect(checks).toContainText(/No worse.*From Run 2.*The interval stays within that margin/);
    });
  } finally {
    await dashboard.stop();
    await models.close();
  }
});
