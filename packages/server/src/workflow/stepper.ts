import type { App } from "../app";
import { advance, type StepOutcome } from "./advance";

/** Well inside the two hours that Inngest gives a step. */
const SLICE_MS = 10 * 60_000;
const GRACE_MS = 3000;

/** Takes steps in this process, whichever driver asks for them. */
export type Stepper = {
  advance(runId: string): Promise<StepOutcome>;
  /** Aborted once `stop` is called. */
  stopping: AbortSignal;
  /** Lets calls in flight finish for a moment, then saves what there is and gives back every lease. */
  stop(): Promise<void>;
};

export function createStepper(app: App, sliceMs = SLICE_MS): Stepper {
  const stopping = new AbortController();
  const dropping = new AbortController();
  const underWay = new Set<Promise<StepOutcome>>();
  return {
    stopping: stopping.signal,

    async advance(runId) {
      if (stopping.signal.aborted) return "busy";
      let sliceEnds: number | undefined;
      const shouldYield = (): boolean => {
        // The slice starts with the first call, so that a step slow to load still gets something done.
        const now = performance.now();
        sliceEnds ??= now + sliceMs;
        return stopping.signal.aborted || now > sliceEnds;
      };
      const outcome = advance(app, runId, { signal: dropping.signal, shouldYield });
      underWay.add(outcome);
      return outcome.finally(() => underWay.delete(outcome));
    },

    async stop() {
      stopping.abort();
      const timer = setTimeout(() => dropping.abort(), GRACE_MS);
      await Promise.allSettled(underWay);
      clearTimeout(timer);
    },
  };
}
