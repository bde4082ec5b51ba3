import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";

import { expect, type Page, test } from "@playwright/test";
import { routingJob, startModelServer } from "@whetstone/testing";

import { runCommand } from "./support/command";
import { startDashboard } from "./support/dashboard";
import { button, link, signUp } from "./support/page";
import { expectSound } from "./support/screen";
import { temporaryFolder, WHETSTONE } from "./support/serve-process";

const job = routingJob({ cases: 30 });
const PULLED = ".claude/skills/support-router";

async function mutate(page: Page, url: string, procedure: string, json: object) {
  const response = await page.request.post(`${url}/api/trpc/${procedure}`, {
    data: { json },
    headers: { origin: url },
  });
  return (await response.json()).result.data.json;
}

/** Playwright's own drops carry no folder. */
async function dropFolder(page: Page, folder: string) {
  const { x = 0, y = 0 } = (await page.getByText("Drop a file or a folder here").boundingBox()) ?? {};
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, x: x + 2, y: y + 2, data });
  }
}

function project(url: string) {
  const cwd = temporaryFolder();
  const env = { PATH: "", WHETSTONE_API_KEY: "" };
  const at = (name: string) => path.join(cwd, name);
  async function whetstone(words: string, { local = false } = {}) {
    const result = await runCommand([...words.split(" "), ...(local ? [] : ["--server", url])], { cwd, env });
    return { ...result, json: JSON.parse(result.stdout || "null") };
  }
  function write(name: string, content: string) {
    mkdirSync(path.dirname(at(name)), { recursive: true });
    writeFileSync(at(name), content);
  }
  return { env, at, whetstone, write, read: (name: string) => readFileSync(at(name), "utf8") };
}

test("takes a skill's folder in, and gives it to the command line to run, change and push", async ({
  page,
}) => {
  let held: Promise<void> | undefined;
  const models = await startModelServer(async (request) => {
    await held;
    return job.handler(request);
  });
  const dashboard = await startDashboard();
  const { url } = dashboard;
  const { env, at, whetstone, write, read } = project(url);
  const skill = `\uFEFF${job.skill.replaceAll("\n", "\r\n")}`;
  const files = { "SKILL.md": skill, "SKILL.guidance.md": "Be brief.\n", "refs/queues.md": "Five queues.\n" };
  for (const [name, content] of Object.entries({ ...files, ".git/HEAD": "x" }))
    write(`source/${name}`, content);
  write("cases.csv", job.csv);
  const flags = `--skill-path ${PULLED} --eval-set cases.csv --model compatible/target --base-url ${models.url}`;

  try {
    await signUp(page, url);
    const connection = {
      name: "local",
      baseUrl: models.url,
      models: ["target", "optimizer"],
      concurrency: 8,
    };
    await mutate(page, url, "connections.create", { ...connection, provider: "compatible" });
    env.WHETSTONE_API_KEY = (await mutate(page, url, "apiKeys.create", { name: "CI", role: "editor" })).key;

    await test.step("upload a folder, and download its zip", async () => {
      await page.goto(`${url}/skills/new`);
      await expect(page.getByText("No warnings.")).toBeVisible();
      await page.getByLabel("Skill folder").setInputFiles(at("source"));
      await expect(page.getByText("Left out, as no part of a skill: “.git”.")).toBeVisible();
      await expect(page.getByLabel("Guidance text")).toHaveValue("Be brief.\n");
      await expectSound(page, "new-skill");
      await button(page, "Save skill").click();
      await expect(link(page, "Download zip")).toBeVisible();
      await expectSound(page, "skill");
      const started = page.waitForEvent("download");
      await link(page, "Download zip").click();
      cpSync(await (await started).path(), at("downloaded.zip"));
      expect(await whetstone("push downloaded.zip")).toMatchObject({
        code: 0,
        json: { version: 1, created: false },
      });
    });

    await test.step("pull it, and measure it there as here", async () => {
      expect(await whetstone("pull support-router")).toMatchObject({ code: 0 });
      for (const [name, content] of Object.entries(files)) expect(read(`${PULLED}/${name}`)).toBe(content);
      expect(await whetstone(`eval ${flags} --dry-run`)).toMatchObject({
        code: 0,
        json: { dry_run: true, queries: 30 },
      });
      expect(await whetstone(`eval ${flags} --price 1,2`)).toMatchObject({ code: 2 });

      const here = await whetstone(`eval ${flags}`, { local: true });
      const there = await whetstone(`eval ${flags} --fail-under 1 --out out`);
      const { score, low, high, calls, skill_path } = here.json;
      expect(there).toMatchObject({
        code: 3,
        json: {
          score,
          low,
          high,
          calls,
          skill_path,
          run_url: expect.stringMatching(`^${url}/w/[\\w-]+/runs/1$`),
        },
      });
      expect(Object.keys(there.json)).toEqual([...Object.keys(here.json), "run_number", "run_url"]);
      expect(there.stderr).toMatch(
        /version 1 of support-router \(already there\) and version 1 of .* \(new\)/,
      );
      expect(JSON.parse(read("out/results.json"))).toEqual(there.json);
      expect(read("out/calls.jsonl").trim().split("\n")).toHaveLength(30);
      expect(read("out/report.html")).toContain("support-router");
    });

    await test.step("improve it, and push that for review", async () => {
      const search = "--improver-model compatible/optimizer --preset classic --iterations 1 --write";
      expect(await whetstone(`optimize ${flags} ${search}`)).toMatchObject({
        code: 0,
        json: { applied: true },
      });
      expect((await whetstone(`push ${PULLED}`)).json).toMatchObject({
        version: 2,
        created: false,
        live: false,
      });
      write(`${PULLED}/refs/queues.md`, "Six queues.\n");
      expect(await whetstone("pull support-router")).toMatchObject({ code: 2 });
      const pushed = await whetstone(`push ${PULLED} --review`);
      expect(pushed).toMatchObject({
        code: 0,
        json: { version: 3, parent_version: 2, review: { number: 1 } },
      });
      await page.goto(`${pushed.json.url}&tab=changes`);
      await expect(page.locator("details ins")).toHaveText("Six");
      await expectSound(page, "changes");
    });

    await test.step("drop a folder as a new version", async () => {
      write("source/scripts/route.sh", "echo billing\n");
      await link(page, "Upload a new version").click();
      await dropFolder(page, at("source"));
      await expect(page.getByRole("list", { name: "Other files" })).toContainText("scripts/route.sh");
      await button(page, "Save version").click();
      await expect(page.locator("summary", { hasText: "scripts/route.sh" })).toContainText("Added");
    });

    await test.step("Ctrl-C cancels a run", async () => {
      held = new Promise(() => {});
      const before = models.requests.length;
      const args = [WHETSTONE, "eval", ...flags.split(" "), "--server", url];
      const child = spawn(process.execPath, args, { cwd: at("."), env });
      const ended = Promise.all([once(child, "close"), text(child.stdout)]);
      await expect.poll(() => models.requests.length).toBeGreaterThan(before);
      child.kill("SIGINT");
      const [[code], stdout] = await ended;
      const json = JSON.parse(stdout);
      expect([code, json.exit_reason]).toEqual([1, expect.stringContaining("interrupted")]);
      await page.goto(json.run_url);
      await expect(page.getByText("Cancelled", { exact: true }).first()).toBeVisible();
    });
  } finally {
    await dashboard.stop();
    await models.close();
  }
});
