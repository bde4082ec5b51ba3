import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { expect, test } from "@playwright/test";
import { startModelServer, workJob } from "@whetstone/testing";

import { ADMIN, adminApi } from "./support/api";
import { runCommand } from "./support/command";
import { startDashboard } from "./support/dashboard";
import { button, expectAccessible, stat } from "./support/page";
import { temporaryFolder } from "./support/serve-process";

const job = workJob({ cases: 9 });

/** The cases lie in the skill's folder, and one takes its file from there too. */
function project(): string {
  const [first, ...others] = JSON.parse(job.json).cases;
  const cases = [{ ...first, files: [{ path: "invoice.txt", from: "samples/first.txt" }] }, ...others];
  const files = {
    ...job.files,
    "cases.json": JSON.stringify({ cases }),
    "samples/first.txt": first.files[0].content,
  };
  const cwd = temporaryFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(cwd, "converter", name)), { recursive: true });
    writeFileSync(path.join(cwd, "converter", name), String(text));
  }
  return cwd;
}

test("an agent's run gives the same results on a server as here, and can be set up in New run", async ({
  page,
}) => {
  const models = await startModelServer(job.handler);
  const dashboard = await startDashboard();
  const { url } = dashboard;
  try {
    const api = await adminApi(url, "sign-up");
    await api.connections.create.mutate({
      ...{ name: "local", provider: "compatible", baseUrl: models.url, concurrency: 8 },
      ...{ models: ["target", "optimizer"], prices: { target: { input: 1, output: 5 } } },
    });
    const env = { WHETSTONE_API_KEY: (await api.apiKeys.create.mutate({ name: "CI", role: "editor" })).key };
    const cwd = project();
    const read = (name: string) => readFileSync(path.join(cwd, name), "utf8");
    const flags = `--skill-path converter/SKILL.md --eval-set converter/cases.json --model compatible/target --base-url ${models.url}`;
    async function whetstone(words: string) {
      const result = await runCommand(`${words} ${flags}`.split(" "), { cwd, env });
      return { ...result, json: JSON.parse(result.stdout || "null") };
    }

    await test.step("measure it there as here", async () => {
      const here = await whetstone("eval --price 1,5");
      const there = await whetstone(`eval --out out --server ${url}`);
      expect(there, there.stderr).toMatchObject({ code: 0, json: { harness: "agent" } });
      const { run_number, run_url, created_at, cost_usd, ...same } = JSON.parse(
        there.stdout.replaceAll("local/target", "compatible/target"),
      );
      expect(here.json).toEqual({
        ...same,
        // Only a server knows which cases made a version.
        optimistic: null,
        created_at: expect.anything(),
        cost_usd: expect.closeTo(cost_usd, 6),
      });
      const lines = read("out/calls.jsonl").trim().split("\n");
      expect(lines.map((line) => JSON.parse(line).turns)).toEqual(Array(9).fill(3));
      expect(read("out/report.html")).toContain("3 turns, 1 file changed");
      expect(await whetstone(`eval --mount converter --server ${url}`)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining("--mount cannot apply with --server"),
      });
    });

    await test.step("set it up again in the dashboard", async () => {
      await page.request.post(`${url}/api/auth/sign-in/email`, { data: ADMIN, headers: { origin: url } });
      await page.goto(`${url}/runs/new?from=1`);
      const plan = page.getByRole("region", { name: "Plan" });
      await expect(plan).toContainText("9 cases have files");
      await expect(stat(page, "Typical cost")).toContainText("$");
      await page.getByLabel("Most turns in an episode").fill("2");
      await expect(stat(page, "Most calls")).toHaveText("18");
      await expectAccessible(page);

      await page.getByLabel("Harness").selectOption("chat");
      await expect(plan).toContainText("Use the agent harness");
      await expect(page.getByLabel("Most turns in an episode")).toBeHidden();
      await page.getByLabel("Harness").selectOption("agent");
      await button(page, "Start run").click();
      await expect(page.getByText("9 episodes were stopped at a limit").first()).toBeVisible();
    });

    await test.step("improve it there, and write the reference here", async () => {
      const search = "--improver-model compatible/optimizer --preset classic --epochs 1 --write";
      const improved = await whetstone(`optimize ${search} --server ${url}`);
      expect(improved, improved.stderr).toMatchObject({ code: 0, json: { applied: true } });
      expect(read("converter/references/rates.md")).toMatch(/GBP 3|CHF 4/);
    });
  } finally {
    await dashboard.stop();
    await models.close();
  }
});
