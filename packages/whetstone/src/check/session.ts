import type { Usage } from "@whetstone/core";
import { describeLosses } from "@whetstone/core/losses";
import { counted } from "@whetstone/core/wording";

import { type RunEvent, type Teller, tellerOf } from "../events";
import type { Following } from "../run/runner";
import type { CheckEvent } from "./options";

const callsIn = ({ calls }: Usage): number => calls.target + calls.optimizer + calls.judge;

/** What the runs of one check have in common while they go on: their progress, their spending and their end. */
export class Session {
  /** Aborts on Ctrl-C, and when something has stopped the whole check. */
  readonly signal: AbortSignal;
  readonly tell: Teller<CheckEvent>;
  /** What stopped the whole check. */
  error: string | null = null;
  /** An error that is no provider's. It is thrown once the results so far have been given. */
  fault: unknown;
  calls = 0;
  costUsd: number | null = 0;
  cachedTrials = 0;
  readonly lost = { interrupted: 0, timedOut: 0, dropped: 0, usd: 0 };
  readonly #stop = new AbortController();
  readonly #warned = new Set<string>();
  #done = 0;
  #total: number;

  /** `trials` is how many the first rounds have in all. */
  constructor(tell: Teller<CheckEvent>, interrupt: AbortSignal, trials: number) {
    this.tell = tell;
    this.signal = AbortSignal.any([interrupt, this.#stop.signal]);
    this.#total = trials;
  }

  /** Stops every run. Only the first reason is kept, since the others follow from it. */
  stop(reason: string, fault?: unknown): void {
    this.error ??= reason;
    this.fault ??= fault;
    this.#stop.abort();
  }

  warnOnce(message: string): void {
    if (!this.#warned.has(message)) this.tell.warn(message);
    this.#warned.add(message);
  }

  count(usage: Usage): void {
    this.calls += callsIn(usage);
    this.costUsd = this.costUsd === null || usage.costUsd === null ? null : this.costUsd + usage.costUsd;
    for (const cause of ["interrupted", "timedOut", "dropped", "usd"] as const)
      this.lost[cause] += usage.lost[cause];
  }

  /** Says what the calls and the cost leave out. */
  warnOfLosses(): void {
    const losses = describeLosses(this.lost);
    if (losses) this.tell.warn(losses);
  }

  /** How one run is followed. Its progress is added to that of the others. */
  following(): Following {
    const seen = new Map<string, number>();
    const tell = tellerOf<RunEvent>((event) => {
      if (event.type === "warning") this.warnOnce(event.text);
      if (event.type !== "progress" || event.activity === "control") return;
      const { activity, done, total, waiting } = event;
      if (activity === "confirm" && !seen.has(activity)) this.#total += total;
      this.#done += done - (seen.get(activity) ?? 0);
      seen.set(activity, done);
      this.#total = Math.max(this.#total, this.#done);
      const text = `${this.#done.toLocaleString("en-US")} of ${counted(this.#total, "trial")}`;
      this.tell.emit({ type: "progress", done: this.#done, total: this.#total, waiting, text });
    });
    return { verbose: false, signal: this.signal, tell, onEpoch() {}, onProgress() {} };
  }
}
