import type { CallWatch, Wait } from "../model";
import type { LossGuard } from "./money/loss-guard";
import type { LossCause } from "./money/losses";
import type { Ports } from "./ports";
import type { CallStart } from "./records";
import type { Waits } from "./waits";

export type Watchers = { ports: Ports; guard: LossGuard; waits: Waits };

/** Follows the requests of one call, so that the journal always knows whether one of them is in flight. */
export class RequestWatch implements CallWatch {
  readonly stop: AbortSignal;
  readonly #watchers: Watchers;
  readonly #call: CallStart;
  #inFlight = false;
  /** When the last request was sent, by `performance.now`. */
  sentAt: number | null = null;

  constructor(watchers: Watchers, call: CallStart) {
    this.#watchers = watchers;
    this.#call = call;
    this.stop = watchers.ports.stop ?? watchers.ports.signal;
  }

  async sending(): Promise<void> {
    await this.#watchers.guard.admitRequest(this.#call);
    this.stop.throwIfAborted();
    this.#inFlight = true;
    await this.#watchers.ports.journal.send(this.#call);
    this.sentAt = performance.now();
  }

  lost(cause: "timed-out" | "dropped"): void {
    if (cause === "timed-out") this.#unanswered("timedOut");
    else this.#unanswered(this.#watchers.ports.signal.aborted ? "interrupted" : "dropped");
  }

  turnedAway(): void {
    this.#unanswered(null);
  }

  waiting(wait: Wait | null): void {
    this.#watchers.waits.set(this.#call.key, wait && { ...wait, model: this.#call.model });
  }

  /** Call it once the journal knows how the call ended. */
  close(): void {
    this.#watchers.guard.release(this.#call);
    this.waiting(null);
  }

  #unanswered(cause: LossCause | null): void {
    if (this.#inFlight) this.#watchers.ports.journal.unanswered(this.#call, cause);
    this.#inFlight = false;
    this.#watchers.guard.release(this.#call);
  }
}
