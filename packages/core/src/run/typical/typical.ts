import { needsJudge } from "../../graders/judge/expectations";
import type { Documents } from "../../skill/documents";
import { mean } from "../../stats/mean";
import { episodeUsd, ownTokensOf, takesTurns } from "../../trials/episode-size";
import { assumedMs, type CallSize, hitShare, usualUsd } from "../../trials/money/usual-call";
import type { Role } from "../../trials/records";
import { abilitiesOf } from "../../trials/target";
import { trialsPerCase } from "../../trials/trials";
import { type PlannedRun, workloadOf } from "../plan";
import { judgeSize, optimizerSize, targetSize, usualEpisode } from "./sizes";
import { typicalWork } from "./work";

/** What is known of the speed of a run's models. */
export type Timing = {
  /** How long earlier calls in each role took on average, any wait for a turn included. */
  callMs?: Partial<Record<Role, number>>;
  /** The most calls that the targets' connections take at once. */
  mostAtOnce?: number;
};

export type PlannedTime = {
  typicalMs: number;
  /** The time of all the calls that the run may make, at the same speed. */
  mostMs: number;
  /** Whether the speed of the run's models comes from earlier calls, for all of them, for some or for none. */
  basis: "measured" | "partly" | "assumed";
};

type Typical = {
  calls: number;
  /** A model with no price counts as free. */
  usd: number;
  /** The tokens that a target's reply is taken to have. */
  replyTokens: number;
  /** Null when a target is a user's own function or command, which may take any time. */
  time: PlannedTime | null;
};

/** What a run usually takes, if no spending limit ends it early. */
export function typicalOf(
  { config, cases, plan }: PlannedRun,
  documents: Documents,
  timing: Timing,
): Typical {
  const { targets, prices, workers } = config;
  const all = [cases.train, cases.validation, cases.sealed, cases.measured].flat();
  const tried = config.method === null ? cases.measured : all;
  const judged = tried.filter(needsJudge);
  const judgedShare = judged.length / (tried.length || 1);
  const episode = usualEpisode(config);
  const sizes: Record<Role, CallSize> = {
    target: targetSize(config, documents, tried),
    judge: judgeSize(config, judged),
    optimizer: optimizerSize(config, documents, cases.train),
  };
  const turns = mean(targets.map((model) => (takesTurns(config, model) ? episode.turns : 1)));
  const callsATrial = turns + judgedShare + config.graders.length;
  const work = typicalWork(config, workloadOf(config, cases), documents, callsATrial);

  const usdOf = (role: Role, model: string | null): number => {
    const price = model === null ? undefined : prices[model];
    if (model === null || !price) return 0;
    if (role !== "target" || !takesTurns(config, model)) return usualUsd(price, sizes[role]);
    const own = ownTokensOf(config, model);
    // A program's prompt names its own workspace, so episodes share only part of it.
    const shared = abilitiesOf(config, model).ownTokens ? own / 2 : own + (sizes.target.shared ?? 0);
    return episodeUsd(price, sizes.target.input + own, episode, shared * hitShare(shared));
  };
  const trialUsd =
    mean(targets.map((model) => usdOf("target", model))) + judgedShare * usdOf("judge", config.judge);

  const replyTokens = Math.round(turns > 1 ? episode.replyTokens : sizes.target.output);
  const paidShare = mean(targets.map((model) => Number(!abilitiesOf(config, model).free)));
  const { callMs = {}, mostAtOnce = workers } = timing;
  const together =
    Math.min(workers, work.trials, (work.casesAtOnce ?? Infinity) * trialsPerCase(config)) || 1;
  // A measured time already includes the wait for a connection's places.
  const sharedMs = (role: Role, output: number): number =>
    (callMs[role] ?? assumedMs({ output }) * Math.max(1, together / mostAtOnce)) / together;
  const trialMs =
    paidShare * turns * sharedMs("target", replyTokens) + judgedShare * sharedMs("judge", sizes.judge.output);
  const optimizerMs = callMs.optimizer ?? assumedMs(sizes.optimizer);

  const mostCalls = Math.min(plan.mostCalls.total, config.maxCalls);
  const calls = Math.min(mostCalls, Math.ceil(work.trials * callsATrial + work.optimizerCalls));
  const typicalMs = work.trials * trialMs + work.optimizerCalls * optimizerMs;
  const mostAsked = Math.min(plan.mostCalls.optimizer, mostCalls);
  const mostMs = Math.max(
    typicalMs,
    ((mostCalls - mostAsked) * trialMs) / callsATrial + mostAsked * optimizerMs,
  );
  const used = { target: paidShare > 0, judge: judgedShare > 0, optimizer: work.optimizerCalls > 0 };
  const timed = (Object.keys(used) as Role[]).flatMap((role) => (used[role] ? role in callMs : []));
  const basis = !timed.includes(true) ? "assumed" : timed.includes(false) ? "partly" : "measured";
  const isOwn = targets.some((model) => abilitiesOf(config, model).oneCall);
  return {
    calls,
    usd: work.trials * trialUsd + work.optimizerCalls * usdOf("optimizer", config.optimizer),
    replyTokens,
    time: isOwn ? null : { typicalMs: Math.round(typicalMs), mostMs: Math.round(mostMs), basis },
  };
}
