import { keywordRouter } from "@whetstone/targets";

import type { Actor } from "../access/roles";
import type { App } from "../app";
import { ROUTER_CHOICE } from "../runs/built-ins";
import { startRun } from "../runs/start";
import { ACTIVE } from "../runs/stored";
import { readExampleFile } from "./files";
import { importDataset, importSkill } from "./import";

/** Enough to show the method, in a few seconds. */
const EPOCHS = 10;

type Started = { runNumber: number };

/**
 * Starts in progress, by workspace, so that simultaneous clicks share one run. A database lock is not worth it: it
 * would hold a connection while the services wait for another, only to prevent a second free run on a second server.
 */
const starting = new Map<string, Promise<Started>>();

async function importAndStart(app: App, actor: Actor): Promise<Started> {
  const { db, settings } = app;
  const skill = await readExampleFile(settings.examplesFolder, "SKILL.md");
  const requests = await readExampleFile(settings.examplesFolder, "requests.csv");
  const run = {
    skillVersionId: await importSkill(db, actor, skill),
    datasetVersionId: await importDataset(db, actor, requests),
    method: "mutations" as const,
  };
  const active = await db.run.findFirst({
    where: {
      ...run,
      workspaceId: actor.workspaceId,
      status: { in: [...ACTIVE] },
      config: { path: ["targets"], equals: [keywordRouter.name] },
    },
    select: { number: true },
  });
  if (active) return { runNumber: active.number };
  return startRun(app, actor, {
    ...run,
    targets: [ROUTER_CHOICE],
    optimizer: null,
    tuning: { epochs: EPOCHS },
  });
}

/** Imports the example's skill and dataset if they are missing, and starts a run on them unless one is under way. */
export function runExample(app: App, actor: Actor): Promise<Started> {
  const { workspaceId } = actor;
  const started =
    starting.get(workspaceId) ?? importAndStart(app, actor).finally(() => starting.delete(workspaceId));
  starting.set(workspaceId, started);
  return started;
}
