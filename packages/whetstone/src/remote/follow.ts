import { setTimeout as sleep } from "node:timers/promises";

import { type Call, stateSchema } from "@whetstone/core";
import type { RunOutcome, RunSource } from "@whetstone/formats";

import type { Teller } from "../events";
import { transcriptLines } from "../folder/transcript";
import type { Finished, Following } from "../run/runner";
import { epochTeller, progressEvent, trialTeller } from "../words/progress";
import type { Ask } from "./client";
import { ServerError } from "./server-error";

type RemoteRun = {
  ask: Ask;
  runNumber: number;
  url: string;
  source: RunSource;
  /** Whether a report or a results folder shows the run while it goes on. */
  keepsFiles: boolean;
};

const POLL_MS = 500;
const RETRY_MS = 2000;
/** Long enough for a server to restart, after which its runs go on. */
const PATIENCE_MS = 5 * 60_000;
const REFRESH_MS = 5000;
/** The whole of a large run is slow to fetch, and must not take more than a twentieth of the server's time. */
const REST_RATIO = 20;
const GOING = ["queued", "running", "interrupted"];

const rest = (ms: number, signal: AbortSignal): Promise<void> =>
  sleep(ms, undefined, { signal }).catch(() => {});

/** Asks again while the server is away, but not after Ctrl-C. Only for calls that are safe to repeat. */
function patient(ask: Ask, { signal, tell }: Following): Ask {
  return async (call) => {
    const giveUpMs = performance.now() + PATIENCE_MS;
    for (let attempt = 1; ; attempt++) {
      const isLast = signal.aborted || performance.now() > giveUpMs;
      try {
        return await ask(call);
      } catch (error) {
        if (!(error instanceof ServerError) || isLast) throw error;
        if (attempt === 1) tell.warn(`${error.message} Trying again for ${PATIENCE_MS / 60_000} minutes.`);
        await rest(RETRY_MS, signal);
      }
    }
  };
}

async function fetchOutcome({ ask, runNumber, source }: RemoteRun): Promise<RunOutcome> {
  const { episodes, ...sent } = JSON.parse(await ask((api) => api.remote.outcome.query({ runNumber })));
  return {
    ...sent,
    state: stateSchema.parse(sent.state),
    source,
    createdAt: new Date(sent.createdAt),
    episodeOf: ({ callKey }) => episodes[callKey],
  };
}

async function transcriptOf({ ask, runNumber }: RemoteRun, outcome: RunOutcome): Promise<Iterable<string>> {
  const calls: Call[] = [];
  for (let next: number | null = 0; next !== null; ) {
    const cursor: number = next;
    const page = await ask((api) => api.remote.calls.query({ runNumber, cursor }));
    calls.push(...page.items);
    next = page.nextCursor;
  }
  const journal = { allCalls: () => calls, allTrials: () => [...outcome.trials] };
  return transcriptLines(journal, outcome.cases, outcome.state.phase === "done");
}

async function cancel({ ask, runNumber }: RemoteRun): Promise<void> {
  await ask((api) => api.runs.cancel.mutate({ runNumber })).catch(async (error: unknown) => {
    // It may have ended by itself a moment ago.
    const { status } = await ask((api) => api.runs.get.query({ runNumber }));
    if (GOING.includes(status)) throw error;
  });
  // What the calls in flight cost belongs in the result. The wait ends with the step's lease at the latest.
  while ((await ask((api) => api.runs.get.query({ runNumber }))).windingDown) await sleep(POLL_MS);
}

/** Tells the run's progress until it stops, and stops it on Ctrl-C. */
async function watch(run: RemoteRun, { signal, verbose, tell, onEpoch }: Following): Promise<void> {
  const { ask, runNumber } = run;
  let told = 0;
  let dueMs = 0;
  let tellEpoch: ReturnType<typeof epochTeller> | undefined;
  while (!signal.aborted) {
    const { status, progress, epochs, config } = await ask((api) => api.runs.get.query({ runNumber }));
    tellEpoch ??= epochTeller(tell, config, verbose);
    for (const record of epochs.slice(told)) tellEpoch(record);
    told = epochs.length;
    if (!GOING.includes(status)) return;
    if (progress) tell.emit(progressEvent(progress, config));
    const beganMs = performance.now();
    if (run.keepsFiles && beganMs >= dueMs) {
      onEpoch(await fetchOutcome(run));
      dueMs = performance.now() + Math.max(REFRESH_MS, REST_RATIO * (performance.now() - beganMs));
    }
    await rest(POLL_MS, signal);
  }
  await cancel(run);
}

/** Saves the best version on the server. A later push of the same text then finds it, and knows which cases made it. */
async function saveBest({ ask, runNumber }: RemoteRun, tell: Teller): Promise<void> {
  try {
    const { number } = await ask((api) => api.runs.saveBest.mutate({ runNumber }));
    tell.say(`The best text is also version ${number} on the server.`);
  } catch (error) {
    tell.warn(`The best version was not saved on the server. ${(error as Error).message}`);
  }
}

/** Follows a run on a server to its end. */
export async function follow(given: RemoteRun, options: Following): Promise<Finished> {
  const run = { ...given, ask: patient(given.ask, options) };
  let outcome: RunOutcome;
  try {
    await watch(run, options);
    outcome = await fetchOutcome(run);
  } catch (cause) {
    // The run has started, so even a refusal is reported as a server error and not as bad input.
    const next = `Run ${run.runNumber} may still be going, and spending. Follow or cancel it at ${run.url}`;
    throw new ServerError(`${(cause as Error).message} ${next}`, { cause });
  }
  const { state, cases, trials, halt } = outcome;
  if (options.verbose) trials.forEach(trialTeller(options.tell, state.config, cases));
  const interrupted = options.signal.aborted && halt?.kind === "cancelled";
  return {
    outcome: interrupted ? { ...outcome, halt: { kind: "interrupted" } } : outcome,
    transcript: () => transcriptOf(run, outcome),
    json: { run_number: run.runNumber, run_url: run.url },
    onWritten: state.best.hash === state.original.hash ? undefined : () => saveBest(run, options.tell),
  };
}
