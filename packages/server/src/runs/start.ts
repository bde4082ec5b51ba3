import type { Actor } from "../access/roles";
import type { App } from "../app";
import { runJob } from "../threads/run-job";
import { sendRun } from "../workflow/sweep";
import { checkModels, nameModels } from "./models";
import type { Host, Preview, PreviewInput, StartInput } from "./plan";
import { sandboxProblems } from "./sandboxes";

export async function hostOf({ settings }: App): Promise<Host> {
  return { sandboxes: await sandboxProblems(settings), agentPrograms: settings.agentPrograms.allowed };
}

export async function previewRun(app: App, actor: Actor, input: PreviewInput): Promise<Preview> {
  return runJob(app, actor, "previewPlan", { ...input, ...(await hostOf(app)) });
}

export async function startRun(app: App, actor: Actor, input: StartInput): Promise<{ runNumber: number }> {
  const optimizer = input.method === null ? null : input.optimizer;
  const named = await nameModels(app.db, actor.workspaceId, input.targets, optimizer, input.judge);
  // A check may start a program, which is too slow to wait for under the workspace's lock.
  await checkModels(app, actor.workspaceId, named.models);
  const run = await runJob(app, actor, "createRun", { ...input, ...(await hostOf(app)), named });
  await sendRun(app, run.id);
  return { runNumber: run.number };
}
