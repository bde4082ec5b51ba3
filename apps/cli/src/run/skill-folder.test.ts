import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, symlinkSync } from "node:fs";

import { RECORD_FILE } from "@whetstone/formats/package";
import { FAKE_KEY, startJsonServer } from "@whetstone/testing";
import { expect, it, onTestFinished } from "vitest";

import { job, useCommand } from "../testing/command";

const project = useCommand();

const SKILL = ".claude/skills/router";

/** A repository that ignores all of `.claude`. The command's PATH holds Git and nothing else. */
async function withRepository() {
  const folder = await project();
  const { path, write, whetstone } = folder;
  mkdirSync(path("bin"));
  symlinkSync(execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim(), path("bin/git"));
  const env = { PATH: path("bin"), HOME: path("home"), GIT_CONFIG_NOSYSTEM: "1" };
  const git = (...args: string[]) =>
    execFileSync(path("bin/git"), args, { cwd: path("."), env, stdio: "pipe" });
  git("init");
  write(".gitignore", ".claude/\ncredentials.json\n*.csv\n");
  write(".git/info/exclude", "mine.txt\n");
  write("home/.config/git/ignore", "*.swp\n");
  write(`${SKILL}/SKILL.md`, job.skill);
  for (const name of [
    "credentials.json",
    "mine.txt",
    "a.swp",
    "refs/a.md",
    "refs/rates.csv",
    "refs/b.csv",
    "prod.env",
    "evals/a.md",
  ]) {
    write(`${SKILL}/${name}`, "x");
  }
  git("add", "--force", `${SKILL}/refs/rates.csv`, `${SKILL}/prod.env`, `${SKILL}/evals`);
  return { ...folder, inspect: (more = {}) => whetstone(["inspect", SKILL], { ...env, ...more }) };
}

it("keeps an ignored file for as long as it is as it was pulled", async () => {
  const { inspect, write } = await withRepository();
  const files = { "refs/b.csv": createHash("sha256").update("x").digest("hex"), "mine.txt": "another hash" };
  write(`${SKILL}/${RECORD_FILE}`, JSON.stringify({ name: "router", content_hash: "", files }));
  const paths = (await inspect()).json.files.map(({ path }) => path);
  expect(paths).toEqual(["refs/a.md", "refs/b.csv", "refs/rates.csv"]);
});

it("leaves out what the repository ignores, but neither a tracked file nor the whole folder", async () => {
  const { inspect } = await withRepository();
  expect((await inspect()).json).toMatchObject({
    files: [{ path: "refs/a.md" }, { path: "refs/rates.csv" }],
    warnings: [
      expect.stringContaining("secrets: “prod.env”."),
      "Left out, as Git ignores them: “a.swp”, “credentials.json”, “mine.txt”, “refs/b.csv”.",
      expect.stringContaining("“evals/”."),
    ],
  });
});

it("follows the same rules where Git is not installed", async () => {
  const { inspect } = await withRepository();
  expect((await inspect({ PATH: "" })).json.files).toMatchObject([{ path: "refs/a.md" }]);
});

it("sends nothing of a skill that has a key in it, which a local run still reads", async () => {
  const { whetstone, evaluate, write } = await project();
  const dashboard = await startJsonServer(() => ({ status: 500 }));
  onTestFinished(() => dashboard.close());
  write("skill/scripts/run.py", `import os\nKEY = "${FAKE_KEY}"\n`);
  const [server, env] = [["--server", dashboard.origin], { WHETSTONE_API_KEY: "a-key" }];

  for (const { code, stderr } of [
    await whetstone(["push", "skill", ...server], env),
    await evaluate(server, env),
  ]) {
    expect([code, stderr]).toEqual([
      2,
      expect.stringContaining("Line 2 of “scripts/run.py” holds a GitHub token."),
    ]);
    expect(stderr).not.toContain(FAKE_KEY);
  }
  expect(dashboard.requests).toEqual([]);
  expect((await whetstone(["inspect", "skill"])).json.warnings).toEqual([expect.stringContaining("Line 2")]);
  expect((await evaluate(["--dry-run"])).code).toBe(0);
});
