import { writeFileSync } from "node:fs";
import path from "node:path";

import { expect, test } from "@playwright/test";
import { routingJob, TABLE_SKILL } from "@whetstone/testing";

import { adminApi } from "./support/api";
import { runCommand } from "./support/command";
import { startDashboard } from "./support/dashboard";
import { temporaryFolder } from "./support/serve-process";

// Only the built server has threads.
test("a dataset that gets a thread is run, planned, edited and exported like any other", async () => {
  const dashboard = await startDashboard();
  const api = await adminApi(dashboard.url, "sign-up");
  const cwd = temporaryFolder();
  writeFileSync(path.join(cwd, "SKILL.md"), TABLE_SKILL);
  writeFileSync(path.join(cwd, "many.csv"), routingJob({ cases: 6000 }).csv);
  const { key } = await api.apiKeys.create.mutate({ name: "CI", role: "editor" });
  const flags = "--skill-path SKILL.md --eval-set many.csv --model builtin/keyword-router --server";
  const { stdout, stderr, code } = await runCommand(["eval", ...flags.split(" "), dashboard.url], {
    cwd,
    env: { WHETSTONE_API_KEY: key },
  });
  expect(code, stderr).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ judged: 6000, unjudged: 0 });
  expect(JSON.parse(await api.runs.download.query({ runNumber: 1 }))).toMatchObject({ judged: 6000 });
  expect(await api.runs.report.query({ runNumber: 1 })).toContain("table-router");

  const [{ id: datasetId, latest }] = (await api.datasets.list.query({})).items;
  const job = { datasetVersionId: latest.id, method: "mutations" as const };
  const { sizes } = await api.runs.plan.query(job);
  expect(sizes).toMatchObject({ train: 3600, validation: 1200, sealed: 1200 });
  await expect(api.runs.plan.query({ ...job, skillVersionId: "gone" })).rejects.toMatchObject({
    message: expect.stringContaining("no such skill version"),
    data: { code: "NOT_FOUND" },
  });

  const add = [{ input: "Is the café open?", checks: [{ grader: "label" as const, oneOf: ["billing"] }] }];
  const { datasetVersionId } = await api.cases.save.mutate({ datasetId, add });
  const { text } = await api.cases.export.query({ datasetVersionId, format: "jsonl" });
  const lines = text.trim().split("\n");
  expect(lines).toHaveLength(6001);
  expect(lines.at(-1)).toContain("Is the café open?");
  await dashboard.stop();
});
