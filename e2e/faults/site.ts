import type { ChatRequest, ChatResponse, RoutingJob } from "@whetstone/testing";

import { type Database, startDatabase } from "./database";
import { AGENT_JOB, isOfAgentJob, theirTemporaryFolder } from "./episodes";
import { startInngestServer, startInngestStandIn } from "./inngest";
import { type FaultyModel, startFaultyModel } from "./model";
import { Server } from "./server";
import { Switchboard } from "./switchboard";
import { until } from "./until";

export type Scheduler = "in-process" | "stand-in" | { inngestProgram: string };

type Layout = { scheduler: Scheduler; pgBouncer?: boolean };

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

/** A routing query loads the router when it asks for a team. */
function answer(job: RoutingJob, request: ChatRequest): ChatResponse {
  if (isOfAgentJob(request)) return AGENT_JOB.handler(request);
  const wantsRouter = request.tools.includes("Skill") && request.user.startsWith("Which team");
  return wantsRouter ? { load: ["support-router"] } : job.handler(request);
}

async function startSite(
  job: RoutingJob,
  { scheduler, pgBouncer = false }: Layout,
  defer: Defer,
): Promise<Site> {
  const model = await startFaultyModel({ handler: (request) => answer(job, request) });
  defer(model.close);
  const database = await startDatabase({ pgBouncer });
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
  layout: Layout,
  work: (site: Site) => Promise<Result>,
): Promise<Result> {
  const undos: (() => unknown)[] = [];
  try {
    const site = await startSite(job, layout, (undo) => undos.unshift(undo));
    return await work(site).catch((cause: unknown) => {
      const logs = site.servers.map((server) => `${server.url} logged:\n${server.output().slice(-4000)}`);
      throw new Error([cause, ...logs].join("\n\n"), { cause });
    });
  } finally {
    for (const undo of undos) await undo();
  }
}
