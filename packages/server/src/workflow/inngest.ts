import { randomUUID } from "node:crypto";

import { eventType, Inngest } from "inngest";
import { serve } from "inngest/edge";
import { z } from "zod";

import type { App, Scheduler } from "../app";
import type { InngestSettings } from "../settings";
import type { Stepper } from "./stepper";
import { runWorkflow, STEP_RETRIES } from "./workflow";

const runRequested = eventType("whetstone/run.requested", { schema: z.object({ runId: z.string() }) });

export type InngestDriver = Scheduler & { handle(request: Request): Promise<Response> };

export function inngestDriver(
  { log }: App,
  { dev, serveOrigin, ...keys }: InngestSettings,
  stepper: Stepper,
): InngestDriver {
  // With checkpointing, one request would run step after step, and a proxy's time-out would have to span them all.
  const client = new Inngest({ id: "whetstone", ...keys, isDev: dev, logger: log, checkpointing: false });
  const runFunction = client.createFunction(
    { id: "run", triggers: [runRequested], retries: STEP_RETRIES },
    ({ event, step }) =>
      runWorkflow({ run: (id, work) => step.run(id, work), sleep: (id, ms) => step.sleep(id, ms) }, () =>
        stepper.advance(event.data.runId),
      ),
  );
  return {
    handle: serve({ client, functions: [runFunction], serveOrigin, enableUnauthedSync: false }),
    async send(runId) {
      // Inngest drops an event whose id it has seen, even one that it then lost.
      await client.send(runRequested.create({ runId }, { id: randomUUID() }));
    },
  };
}
