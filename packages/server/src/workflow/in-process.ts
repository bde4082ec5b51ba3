import { setTimeout as sleep } from "node:timers/promises";

import type { App, Scheduler } from "../app";
import type { Stepper } from "./stepper";
import { runWorkflow, STEP_RETRIES, type Steps } from "./workflow";

const FIRST_RETRY_MS = 500;

/** Calls the workflow in this process. It keeps nothing: after a restart the sweeper sends the run again. */
export function inProcessScheduler({ log }: App, stepper: Stepper): Scheduler {
  const signal = stepper.stopping;
  const steps: Steps = {
    sleep: (_id, ms) => sleep(ms, undefined, { signal }),
    async run(id, work) {
      for (let retry = 0; ; retry += 1) {
        try {
          return await work();
        } catch (error) {
          if (retry === STEP_RETRIES) throw error;
          await steps.sleep(id, FIRST_RETRY_MS * 2 ** retry);
        }
      }
    },
  };
  return {
    async send(runId) {
      runWorkflow(steps, () => stepper.advance(runId)).catch((error: unknown) => {
        if (!signal.aborted) log.error({ err: error, runId }, "A run's step failed on every retry.");
      });
    },
  };
}
