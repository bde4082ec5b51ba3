import PQueue from "p-queue";

import { InterruptedError } from "../../errors";
import { hashOf } from "../../hash";
import { recentValues } from "../../recent";
import { CheckError } from "../outcome";
import type { Report, Rule } from "./messages";
import { shownFault, shownPattern, unusableRule } from "./problem";
import { inCheckThread } from "./thread";

/** The processor time that a rule gets for one answer. Each time that it runs out, its next answers get half. */
const LIMIT_MS = 1000;
const SHORTEST_LIMIT_MS = 25;

/** After this many time-outs, all rules get a lower limit. Halving saves nothing if each case has its own slow rule. */
const MANY_TIME_OUTS = 10;
const LIMIT_AFTER_MANY_MS = 100;

/** Once a step has been asked to yield, a check that has waited this long for its turn is left for the next step. */
const LONGEST_WAIT_MS = 1000;

/** The longest limit that a rule has exceeded on an answer. It is remembered, so a repeated step does not wait again. */
type TimeOut = { limitMs: number; report: Report | null };
const timeOutOf = recentValues<TimeOut>(10_000);

/** Says what is wrong with each value, or null for one that matches or fits. Throws a `CheckError`. */
export type RuleRunner = (
  rule: Rule,
  values: readonly unknown[],
  answer: string,
) => Promise<(string | null)[]>;

export type Stopping = { stop?: AbortSignal; signal?: AbortSignal; shouldYield?: () => boolean };

function tooSlow({ kind, source }: Rule, running: string | null): string {
  if (kind === "schema" && running === null) {
    return "The JSON Schema ran out of time on this answer. Simplify it, starting with any uniqueItems or nested references.";
  }
  const where = kind === "schema" ? " in the JSON Schema" : "";
  return `The pattern ${shownPattern(running ?? source)}${where} ran out of time on this answer. Simplify its repeats, or split it into several checks.`;
}

/**
 * Runs the patterns and JSON Schemas of one step, off the main thread and under a time limit. It sends the thread one
 * at a time, so several runs take turns, and a slow rule in one run lowers no limit in another.
 */
export function ruleRunner({ stop, signal: drop, shouldYield }: Stopping = {}): RuleRunner {
  // Unlike a call, a check is stopped with no grace period, since running it again on the saved answer is free.
  const signal = AbortSignal.any([stop ?? [], drop ?? []].flat());
  const timeOutsBySource = new Map<string, number>();
  let timeOuts = 0;
  const checks = new PQueue({ concurrency: 1 });

  async function run(...[rule, values, answer]: Parameters<RuleRunner>): ReturnType<RuleRunner> {
    const own = timeOutsBySource.get(rule.source) ?? 0;
    const mostMs = timeOuts < MANY_TIME_OUTS ? LIMIT_MS : LIMIT_AFTER_MANY_MS;
    const limitMs = Math.max(SHORTEST_LIMIT_MS, Math.min(mostMs, LIMIT_MS / 2 ** own));
    const key = hashOf(rule.kind, rule.source, rule.count ?? null, values.length, answer);
    const earlier = timeOutOf(key, () => ({ limitMs: 0, report: null }));
    const report =
      (limitMs <= earlier.limitMs && earlier.report) ||
      (await inCheckThread({ ...rule, values, limitMs }, signal).catch((error: unknown) => {
        throw signal.aborted ? new InterruptedError() : error;
      }));
    if (report.kind === "done") return report.faults.map((fault) => fault && shownFault(fault));
    if (report.kind === "unusable") throw new CheckError(unusableRule(rule, report.why));
    Object.assign(earlier, { limitMs: Math.max(limitMs, earlier.limitMs), report });
    timeOutsBySource.set(rule.source, own + 1);
    timeOuts += 1;
    throw new CheckError(tooSlow(rule, report.pattern));
  }

  return (...order) => {
    const queued = performance.now();
    return checks.add(() => {
      if (performance.now() - queued > LONGEST_WAIT_MS && shouldYield?.()) {
        throw new InterruptedError();
      }
      return run(...order);
    });
  };
}
