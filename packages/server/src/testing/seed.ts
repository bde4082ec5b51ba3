import { randomUUID } from "node:crypto";
import { routingJob } from "@whetstone/testing";
import { form } from "../uploads/testing/form";

import { advance } from "../workflow/advance";
import type { TestApp } from "./harness";

/**
 * A new workspace with one of everything, and a finished run that kept an edit. Its names and texts all
 * hold `mark`. `modelUrl` is a model server with the handler of `routingJob`.
 */
export async function seedWorkspace({ app, signUp }: TestApp, modelUrl: string) {
  const { actor, caller } = await signUp();
  const { workspaceId } = actor;
  const mark = String(Number.parseInt(randomUUID().slice(-12), 16));
  const job = routingJob({ cases: 30, testSplit: true });

  const { id: connectionId } = await caller.connections.create({
    name: `connection-${mark}`,
    provider: "compatible",
    baseUrl: modelUrl,
    models: ["target", "optimizer"],
    concurrency: 8,
  });
  const skill = job.skill.replace("support-router", `skill-${mark}`).replace("# Support router", `# ${mark}`);
  await caller.skills.create(form({ file: new File([skill], "SKILL.md") }));
  // The split is given: left to the inputs' hashes, the mark would decide whether the run keeps an edit.
  const splitAt = (row: number) => (row < 15 ? "train" : row < 25 ? "validation" : "test");
  const rows = job.cases.map(({ text, category }, row) => `"${text} ${mark}",${category},${splitAt(row)}`);
  const csv = ["text,category,split", ...rows].join("\n");
  await caller.datasets.save(form({ name: `dataset-${mark}`, file: new File([csv], `${mark}.csv`) }));
  const skillVersion = await app.db.skillVersion.findFirstOrThrow({ where: { workspaceId } });
  const datasetVersion = await app.db.datasetVersion.findFirstOrThrow({ where: { workspaceId } });

  // Run numbers count within a workspace, so each starts where no other has a run.
  const lastRun = 100 * (await app.db.workspace.count());
  await app.db.workspace.update({ where: { id: workspaceId }, data: { lastRun } });
  const { runNumber } = await caller.runs.start({
    skillVersionId: skillVersion.id,
    datasetVersionId: datasetVersion.id,
    method: "edits",
    targets: [{ connectionId, modelId: "target" }],
    optimizer: { connectionId, modelId: "optimizer" },
    tuning: { epochs: 1, preset: "classic" },
  });
  const { id: runId } = await app.db.run.findFirstOrThrow({ where: { workspaceId } });
  const control = { signal: new AbortController().signal, shouldYield: () => false };
  while ((await advance(app, runId, control)) === "more");

  const ids = {
    workspaceId,
    connectionId,
    skillId: skillVersion.skillId,
    baselineVersionId: skillVersion.id,
    rivalSkillId: skillVersion.skillId,
    skillVersionId: skillVersion.id,
    datasetId: datasetVersion.datasetId,
    datasetVersionId: datasetVersion.id,
    runId,
    runNumber,
  };
  return { actor, caller, mark, ids };
}

export type Seeded = Awaited<ReturnType<typeof seedWorkspace>>;
