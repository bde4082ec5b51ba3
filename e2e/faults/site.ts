import type { RoutingJob } from "@whetstone/testing";

import { type Database, startDatabase } from "./database";
import { AGENT_JOB, isOfAgentJob, theirTemporaryFolder } from "./episodes";
import { startInngestServer, startInngestStandIn } from "./inngest";
import { type FaultyModel, startFaultyModel } from "./model";
import { Server } from "./server";
import { Switchboard } from "./switchboard";
import { until } from "./until";

export type Scheduler = "in-process" | "stand-in" | { inngestProgram: string };

/** Two built servers on one Postgres, with a model, all on loopback. */
export type Site = {
  job: RoutingJob;
  model: FaultyModel;
  database: Database;
  servers: [Server, Server];
  /** Null when the servers take their steps in process. */
  switchboard: Switchboard | null;
};

type Defer = (undo: () => unknown) => void;

async function startSite(job: RoutingJob, scheduler: Scheduler, defer: Defer): Promise<Site> {
  const model = await startFaultyModel({
    handler: (request) => (isOfAgentJob(request) ? AGENT_JOB : job).handler(request),
  });
  defer(model.close);
  const database = await startDatabase();
  defer(database.close);
  const servers: Server[] = [];
  const switchboard = scheduler === "in-process" ? null : new Switchboard(servers);
  await switchboard?.open();
  defer(() => switchboard?.close());

  async function startServer(): Promise<Server> {
    const server = await Server.start({
      DATABASE_URL: database.url,
      WHETSTONE_SECRET: "a-secret-that-only-tests-use-0123456789",
      WHETSTONE_OPEN_SIGNUP: "1",
      TMPDIR: theirTemporaryFolder(),
      ...(switchboard && { INNGEST_DEV: switchboard.url, INNGEST_SERVE_ORIGIN: switchboard.url }),
    });
    defer(() => server.kill());
    servers.push(server);
    return server;
  }
  const both = await Promise.all([startServer(), startServer()]);

  if (switchboard) {
    const real = typeof scheduler === "object";
    const inngest = await (real
      ? startInngestServer(scheduler.inngestProgram, switchboard.url)
      : startInngestStandIn(switchboard.url));
    defer(inngest.close);
    switchboard.inngestUrl = inngest.url;
    if (real) await until("Inngest to find the function", () => switchboard.synced);
  }
  return { job, model, database, servers: both, switchboard };
}

/** Ends every process afterwards. An error comes with the end of each server's log. */
export async function withSite<Result>(
  job: RoutingJob,
  scheduler: Scheduler,
  work: (site: Site) => Promise<Result>,
): Promise<Result> {
  const undos: (() => unknown)[] = [];
  try {
    const site = await startSite(job, scheduler, (undo) => undos.unshift(undo));
    return await work(site).catch((cause: unknown) => {
      const logs = site.servers.map((server) => `${server.url} logged:\n${server.output().slice(-4000)}`);
      throw new Error([cause, ...logs].join("\n\n"), { cause });
    });
  } finally {
    for (const undo of undos) await undo();
  }
}
