import { type ChatHandler, routingJob, startModelServer } from "@whetstone/testing";
import { onTestFinished } from "vitest";

import type { TestApp } from "../../testing/harness";
import { form } from "../../uploads/testing/form";
import { advance } from "../../workflow/advance";
import type { StartInput } from "../plan";

export const job = routingJob({ cases: 50, testSplit: true });

const unhurried = { signal: new AbortController().signal, shouldYield: () => false };

const ROUTING = {
  skill: new File([job.skill.replaceAll("\n", "\r\n")], "SKILL.md"),
  cases: new File([job.csv], "messages.csv"),
};

/** A new workspace with the routing job: 20 cases to train, 20 to validate and 10 sealed. `files` replace that job's. */
export async function routingWorkspace(
  { app, signUp }: TestApp,
  handler: ChatHandler = job.handler,
  files = ROUTING,
) {
  const server = await startModelServer(handler);
  onTestFinished(server.close);
  const { actor, caller } = await signUp();
  const { workspaceId } = actor;
  const connection = {
    name: "local",
    provider: "compatible",
    baseUrl: server.url,
    models: ["target", "optimizer"],
    concurrency: 16,
  };
  const { id: connectionId } = await caller.connections.create(connection);
  const { skillVersionId } = await caller.skills.create(form({ file: files.skill }));
  await caller.datasets.save(form({ name: "messages", file: files.cases }));
  const { id: datasetVersionId } = await app.db.datasetVersion.findFirstOrThrow({ where: { workspaceId } });

  async function start(settings: Partial<StartInput> = {}) {
    const { runNumber } = await caller.runs.start({
      skillVersionId,
      datasetVersionId,
      method: "edits",
      targets: [{ connectionId, modelId: "target" }],
      optimizer: { connectionId, modelId: "optimizer" },
      ...settings,
      tuning: { preset: "classic", ...settings.tuning },
    });
    return open(runNumber);
  }

  async function open(runNumber: number) {
    const { id } = await app.db.run.findFirstOrThrow({ where: { workspaceId, number: runNumber } });
    const step = () => advance(app, id, unhurried);
    const get = () => caller.runs.get({ runNumber });
    async function finish() {
      while ((await step()) === "more");
      return get();
    }
    return { id, runNumber, step, get, finish };
  }

  return { server, caller, skillVersionId, actor, connection, connectionId, datasetVersionId, start, open };
}
