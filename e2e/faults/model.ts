import { setTimeout as sleep } from "node:timers/promises";

import {
  type ChatRequest,
  type ChatResponse,
  isJudgeRequest,
  judgeHandler,
  startModelServer,
} from "@whetstone/testing";

import { billOf, readModelId } from "./bill";
import { episodeProcesses, isOfAgentJob } from "./episodes";

const FAULTS = {
  "429": { status: 429, headers: { "retry-after": "1" } },
  "500": { status: 500 },
  silence: { fault: "hang" },
  "cut-off": { text: "This answer is never read.", fault: "cut-off" },
} satisfies Record<string, ChatResponse>;

export type ModelFault = keyof typeof FAULTS;
export const MODEL_FAULTS = Object.keys(FAULTS) as ModelFault[];

/** Fewer than would use up a call's tries. A call ends at its second time-out, so silence only comes first. */
const MOST_FAULTS_A_REQUEST = 2;
const ANSWER_MS = 25;

/** A batch's time-out cannot be shortened, and an optimizer's is five minutes at the least. */
function timesOutSoon({ model }: ChatRequest): boolean {
  const { account, role } = readModelId(model);
  return account !== "batch" && role !== "optimizer";
}

/** The agent's own optimizer is not held, since its run would then have no episode to be caught in. */
const HELD = {
  optimizer: (request: ChatRequest) =>
    readModelId(request.model).role === "optimizer" && !isOfAgentJob(request),
  "later turn": (request: ChatRequest) => request.results.length > 0 && timesOutSoon(request),
};

export type HeldKind = keyof typeof HELD;

export type Job = { handler(request: ChatRequest): ChatResponse };

export type FaultyModel = {
  url: string;
  /** An answer counts once it is sent, whether or not its server lived to read it. */
  counts: { answered: number; silent: number; mostInFlight: number };
  episodes: {
    /** The episodes that have had a tool call, and no last reply yet. */
    underWay: Set<string>;
    /** The requests that met a fault after their episode's first turn. */
    failedTurns: number;
    /** Whether an episode's background process was ever seen running. */
    sawProcess: boolean;
  };
  /** Settles once that many requests have met the fault. */
  fail(fault: ModelFault, requests: number): Promise<void>;
  /** Settles when the model has taken that many more requests to answer, before it answers the last of them. */
  afterRequests(requests: number): Promise<void>;
  /** Never answers the next such request. Gives the account that sent it. */
  hold(kind: HeldKind): Promise<string>;
  /** What each account owes since it was last forgotten, in US dollars. */
  bills: Map<string, number>;
  /** Clears an account's bill, and lets its requests meet faults afresh. Call it before each run. */
  forget(account: string): void;
  close(): Promise<void>;
};

/** Plays every role in the job, and gives the same request the same answer. The model `silent` never answers. */
export async function startFaultyModel(job: Job): Promise<FaultyModel> {
  const counts = { answered: 0, silent: 0, mostInFlight: 0 };
  const waiting: { fault: ModelFault; met(): void }[] = [];
  /** For each account, how many faults each of its requests has met. */
  const faultsMet = new Map<string, Map<string, number>>();
  const bills = new Map<string, number>();
  const episodes = { underWay: new Set<string>(), failedTurns: 0, sawProcess: false };
  const holds: { kind: HeldKind; held(account: string): void }[] = [];
  const countdowns: { left: number; reached(): void }[] = [];
  let inFlight = 0;

  function charge(request: ChatRequest, reply?: string): void {
    const { account } = readModelId(request.model);
    bills.set(account, (bills.get(account) ?? 0) + billOf(request, reply));
  }

  function takeFault(request: ChatRequest): ModelFault | undefined {
    const { model, messages } = request;
    const { account } = readModelId(model);
    if (holds[0] && HELD[holds[0].kind](request)) {
      holds.shift()?.held(account);
      return "silence";
    }
    const [next] = waiting;
    if (!next || (next.fault === "silence" && !timesOutSoon(request))) return undefined;
    const key = JSON.stringify(messages);
    const ofAccount = faultsMet.get(account) ?? new Map<string, number>();
    const met = ofAccount.get(key) ?? 0;
    if (met >= (next.fault === "silence" ? 1 : MOST_FAULTS_A_REQUEST)) return undefined;
    faultsMet.set(account, ofAccount.set(key, met + 1));
    waiting.shift()?.met();
    return next.fault;
  }

  async function answer(request: ChatRequest): Promise<ChatResponse> {
    const fault = request.model === "silent" ? "silence" : takeFault(request);
    if (fault === "silence") counts.silent += 1;
    if (fault === "silence" || fault === "cut-off") charge(request);
    const isLaterTurn = request.results.length > 0;
    if (isLaterTurn) episodes.sawProcess ||= episodeProcesses().length > 0;
    if (isLaterTurn && fault) episodes.failedTurns += 1;
    if (fault) return FAULTS[fault];
    const asked = { ...request, model: readModelId(request.model).role };
    const reply = isJudgeRequest(asked) ? judgeHandler(asked) : job.handler(asked);
    charge(request, typeof reply === "string" ? reply : (reply.text ?? ""));
    for (const countdown of countdowns) if (--countdown.left === 0) countdown.reached();
    inFlight += 1;
    counts.mostInFlight = Math.max(counts.mostInFlight, inFlight);
    await sleep(ANSWER_MS);
    inFlight -= 1;
    counts.answered += 1;
    if (typeof reply !== "string" && reply.calls) episodes.underWay.add(request.user);
    else episodes.underWay.delete(request.user);
    return reply;
  }
  const { url, close } = await startModelServer(answer, { keepsRequests: false });

  function forget(account: string): void {
    bills.delete(account);
    faultsMet.delete(account);
  }

  async function fail(fault: ModelFault, requests: number): Promise<void> {
    const meet = () => new Promise<void>((met) => waiting.push({ fault, met }));
    await Promise.all(Array.from({ length: requests }, meet));
  }
  const hold = (kind: HeldKind) => new Promise<string>((held) => holds.push({ kind, held }));
  const afterRequests = (left: number) => new Promise<void>((reached) => countdowns.push({ left, reached }));
  return { url, counts, episodes, fail, afterRequests, hold, bills, forget, close };
}
