import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { expect, test } from "@playwright/test";

import { adminApi } from "./support/api";
import { postgresProgram, runProgram } from "./support/command";
import { startDashboard } from "./support/dashboard";
import { postgresPid, ROOT, temporaryFolder } from "./support/serve-process";

const OFFLINE = ["--offline", "--no-audit", "--no-fund", "--no-update-notifier"];

function fingerprint(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const hash = createHash("sha256");
  for (const file of files.map(({ parentPath, name }) => path.join(parentPath, name)).sort()) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}

test("the tarball gives a command that serves the dashboard and runs the example, and keeps its data", async () => {
  // It packs and twice unpacks some 2,000 files, besides two starts and a whole run.
  test.slow();
  // The optional embedded Postgres would be a download, so the machine's own is used.
  postgresProgram("initdb");
  const cwd = temporaryFolder();
  async function npm(...args: string[]) {
    const ended = await runProgram("npm", [...args, ...OFFLINE], { cwd });
    expect(ended.code, ended.stderr).toBe(0);
    return ended.stdout;
  }
  // `npm test` has built it.
  const [{ filename, files }] = JSON.parse(await npm("pack", ROOT, "--ignore-scripts", "--json"));
  expect(files.map((file) => file.path).filter((name) => /\.test\.tsx?$|(^|\/)\.env/.test(name))).toEqual([]);
  writeFileSync(path.join(cwd, "package.json"), "{}");
  await npm("install", `./${filename}`, "--omit=optional");
  const program = path.join(cwd, "node_modules/.bin/whetstone");

  const example = "node_modules/whetstone/examples/helpdesk";
  const flags = [
    "--skill-path",
    example,
    "--eval-set",
    `${example}/requests.csv`,
    "--model",
    "builtin/keyword-router",
  ];
  expect(JSON.parse((await runProgram(program, ["eval", ...flags], { cwd })).stdout)).toMatchObject({
    judged: 812,
  });

  const first = await startDashboard({ program });
  const page = await (await fetch(`${first.url}/sign-up`)).text();
  const script = /src="(\/_next\/[^"]+)"/.exec(page)?.[1];
  expect((await fetch(first.url + script)).status).toBe(200);
  const api = await adminApi(first.url, "sign-up");
  const run = await api.example.run.mutate();
  await expect
    .poll(async () => (await api.runs.get.query(run)).verdict, { timeout: 120_000 })
    .toBe("improved");
  await first.stop();

  const before = fingerprint(first.dataDir);
  await npm("uninstall", "whetstone");
  await npm("install", `./${filename}`, "--omit=optional");
  expect(fingerprint(first.dataDir)).toBe(before);
  const npx = ["exec", "--no", "--", "whetstone", "serve"];
  const second = await startDashboard({ npm: npx, prefix: cwd, dataDir: first.dataDir });
  expect((await (await adminApi(second.url, "sign-in")).runs.get.query(run)).verdict).toBe("improved");
  await second.stop();
  expect(postgresPid(first.dataDir)).toBeNull();
});
