import { setTimeout as sleep } from "node:timers/promises";

import {
  type ChatRequest,
  type ChatResponse,
  isJudgeRequest,
  judgeHandler,
  type RoutingJob,
  startModelServer,
} from "@whetstone/testing";

const FAULTS = {
  "429": { status: 429, headers: { "retry-after": "1" } },
  "500": { status: 500 },
  silence: { fault: "hang" },
  "cut-off": { text: "This answer is never read.", fault: "cut-off" },
} satisfies Record<string, ChatResponse>;

export type ModelFault = keyof typeof FAULTS;
export const MODEL_FAULTS = Object.keys(FAULTS) as ModelFault[];

/** A call is tried five times, and a frozen server may see one more try time out. */
const MOST_FAULTS_A_REQUEST = 2;
const ANSWER_MS = 25;

export type FaultyModel = {
  url: string;
  /** An answer counts once it is sent, whether or not its server lived to read it. */
  counts: { answered: number; silent: number; mostInFlight: number };
  /** Settles once that many requests have met the fault. */
  fail(fault: ModelFault, requests: number): Promise<void>;
  close(): Promise<void>;
};

/** Plays every role in the job, and gives the same request the same answer. The model `silent` never answers. */
export async function startFaultyModel(job: RoutingJob): Promise<FaultyModel> {
  const counts = { answered: 0, silent: 0, mostInFlight: 0 };
  const waiting: { fault: ModelFault; met(): void }[] = [];
  const faultsMet = new Map<string, number>();
  let inFlight = 0;

  function takeFault({ model, messages }: ChatRequest): ModelFault | undefined {
    const [next] = waiting;
    // An optimizer's time-out is five minutes at the least.
    if (!next || (next.fault === "silence" && model === "optimizer")) return undefined;
    const key = JSON.stringify(messages);
    const met = faultsMet.get(key) ?? 0;
    if (met === MOST_FAULTS_A_REQUEST) return undefined;
    faultsMet.set(key, met + 1);
    waiting.shift()?.met();
    return next.fault;
  }

  const { url, close } = await startModelServer(async (request) => {
    const fault = request.model === "silent" ? "silence" : takeFault(request);
    if (fault === "silence") counts.silent += 1;
    if (fault) return FAULTS[fault];
    inFlight += 1;
    counts.mostInFlight = Math.max(counts.mostInFlight, inFlight);
    await sleep(ANSWER_MS);
    inFlight -= 1;
    counts.answered += 1;
    return isJudgeRequest(request) ? judgeHandler(request) : job.handler(request);
  });

  async function fail(fault: ModelFault, requests: number): Promise<void> {
    const meet = () => new Promise<void>((met) => waiting.push({ fault, met }));
    await Promise.all(Array.from({ length: requests }, meet));
  }
  return { url, counts, fail, close };
}
