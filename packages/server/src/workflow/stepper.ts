import { setTimeout as sleep } from "node:timers/promises";

import { afterGrace } from "@whetstone/core";

import type { App } from "../app";
import { tendBatches } from "../batches/advance";
import { placesGivenBack } from "../connections/shared-limit";
import { advance, type StepOutcome } from "./advance";
import { handOver } from "./sweep";

/** How long a step works before it yields. This is well inside the two hours that Inngest gives a step. */
const SLICE_MS = 10 * 60_000;
/**
 * How long a shutdown waits for connection slots to be released. Any that a draft or a connection test still
 * holds expire by themselves.
 */
const PLACES_MS = 1000;

/** Takes steps in this process, whichever driver asks for them. */
export type Stepper = {
  advance(runId: string): Promise<StepOutcome>;
  /** Aborted once `stop` is called. */
  stopping: AbortSignal;
  /** Gives calls in flight a moment to finish, then saves the results and releases every lease and connection slot. */
  stop(): Promise<void>;
};

export function createStepper(app: App, sliceMs = SLICE_MS): Stepper {
  const stopping = new AbortController();
  const dropping = afterGrace(stopping.signal);
  const underWay = new Map<Promise<StepOutcome>, string>();
  return {
    stopping: stopping.signal,

    async advance(runId) {
      if (stopping.signal.aborted) return "busy";
      let sliceEnds: number | undefined;
      const shouldYield = (): boolean => {
        // The time slice starts with the first call, so that a step that is slow to load still gets something done.
        const now = performance.now();
        sliceEnds ??= now + sliceMs;
        return now > sliceEnds;
      };
      const outcome = advance(app, runId, { stop: stopping.signal, signal: dropping, shouldYield });
      underWay.set(outcome, runId);
      const result = await outcome.finally(() => underWay.delete(outcome));
      // A batch need not wait for the sweeper to start its next run.
      if (result === "done" && !stopping.signal.aborted) await tendBatches(app, runId);
      return result;
    },

    async stop() {
      stopping.abort();
      const runIds = [...underWay.values()];
      await Promise.allSettled(underWay.keys());
      await handOver(app, runIds).catch((error: unknown) => {
        app.log.warn({ err: error }, "Runs could not be handed over. They will be picked up later.");
      });
      await Promise.race([placesGivenBack(app), sleep(PLACES_MS)]);
    },
  };
}
