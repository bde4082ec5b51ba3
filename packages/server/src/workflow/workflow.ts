import type { StepOutcome } from "./advance";

/** All that the workflow needs from its driver. `run` retries a step that throws. */
export type Steps = {
  run(id: string, work: () => Promise<StepOutcome>): Promise<StepOutcome>;
  sleep(id: string, ms: number): Promise<void>;
};

export const STEP_RETRIES = 4;

const BUSY_WAIT_MS = 3000;
const MOST_BUSY_WAITS = 10;
// Inngest allows 1,000 steps, and a turn takes up to two.
const MOST_TURNS = 450;

/** Steps a run until it is done. Giving up early is safe: the sweeper sends a run that nobody is stepping. */
export async function runWorkflow(steps: Steps, advance: () => Promise<StepOutcome>): Promise<void> {
  let waits = 0;
  for (let turn = 0; turn < MOST_TURNS && waits < MOST_BUSY_WAITS; turn += 1) {
    const outcome = await steps.run(`advance-${turn}`, advance);
    if (outcome === "done") return;
    waits = outcome === "busy" ? waits + 1 : 0;
    if (outcome === "busy") await steps.sleep(`wait-${turn}`, BUSY_WAIT_MS);
  }
}
