import { randomUUID } from "node:crypto";

import { outboundFetch } from "@whetstone/models";
import { eventType, Inngest } from "inngest";
import { serve } from "inngest/edge";
import { z } from "zod";

import type { App, Scheduler } from "../app";
import type { InngestSettings } from "../settings";
import type { Stepper } from "./stepper";
import { runWorkflow, STEP_RETRIES } from "./workflow";

const runRequested = eventType("whetstone/run.requested", {
  schema: z.object({ runId: z.string(), workspaceId: z.string() }),
});

/**
 * Limits each workspace's share of an Inngest server. A step holds a worker for minutes, and the
 * default is 100 workers.
 */
const WORKSPACE_SHARE = { key: "event.data.workspaceId", limit: 25 };

const ANSWER_MS = 60_000;

const send: typeof fetch = (input, init) =>
  outboundFetch(input, { ...init, signal: init?.signal ?? AbortSignal.timeout(ANSWER_MS) });

export type InngestDriver = Scheduler & { handle(request: Request): Promise<Response> };

export function inngestDriver(
  { db, log }: App,
  { dev, serveOrigin, ...keys }: InngestSettings,
  stepper: Stepper,
): InngestDriver {
  // With checkpointing, one request would run step after step, and a proxy's time-out would have to span them all.
  const client = new Inngest({
    id: "whetstone",
    ...keys,
    isDev: dev,
    logger: log,
    checkpointing: false,
    fetch: send,
  });
  // On Inngest Cloud the account's plan caps a function's limit, and the plan is not known here.
  const concurrency = dev || keys.baseUrl ? WORKSPACE_SHARE : undefined;
  const runFunction = client.createFunction(
    { id: "run", triggers: [runRequested], retries: STEP_RETRIES, concurrency },
    ({ event, step }) =>
      runWorkflow({ run: (id, work) => step.run(id, work), sleep: (id, ms) => step.sleep(id, ms) }, () =>
        stepper.advance(event.data.runId),
      ),
  );
  return {
    handle: serve({ client, functions: [runFunction], serveOrigin, enableUnauthedSync: false }),
    async send(runId) {
      const run = await db.run.findUnique({ where: { id: runId }, select: { workspaceId: true } });
      // Use a new id each time, since Inngest drops an event whose id it has seen, even if it lost the first one.
      if (run) await client.send(runRequested.create({ runId, ...run }, { id: randomUUID() }));
    },
  };
}
