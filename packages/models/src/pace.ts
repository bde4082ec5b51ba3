import { RateFinder, type Ticket } from "./rate-finder";

type Waiter = {
  model: string;
  start(ticket: Ticket): void;
  /** Ends the wait if the caller has waited as long as it may. */
  reconsider(): void;
};

/** The queue in which requests wait while a server limits their rate. All calls under one rate limit share it. */
export class Pace {
  readonly #finder = new RateFinder();
  readonly #line = new Set<Waiter>();
  #timer: NodeJS.Timeout | undefined;
  #justRefused: string | null = null;
  #lastToLeave = Promise.resolve();

  /**
   * Resolves when the next request may be sent. `whileLimited` is called each time that a rate limit puts that off,
   * and ends the wait by throwing.
   */
  turn(model: string, stop: AbortSignal, whileLimited: () => void): Promise<Ticket> {
    return new Promise((resolve, reject) => {
      stop.throwIfAborted();
      const leave = (): void => {
        stop.removeEventListener("abort", onStop);
        this.#line.delete(waiter);
        if (this.#line.size === 0) clearTimeout(this.#timer);
      };
      const giveUp = (reason: unknown): void => {
        leave();
        reject(reason);
      };
      const onStop = (): void => giveUp(stop.reason);
      const waiter: Waiter = {
        model,
        start(ticket) {
          leave();
          resolve(ticket);
        },
        reconsider() {
          try {
            whileLimited();
          } catch (error) {
            giveUp(error);
          }
        },
      };
      stop.addEventListener("abort", onStop);
      this.#line.add(waiter);
      this.#serve();
    });
  }

  /**
   * Lets one request leave in each turn of the event loop, so that a refusal is read before every worker has sent.
   * False when a hold has begun since the ticket was given, and the request must wait for another.
   */
  async mayLeave(ticket: Ticket): Promise<boolean> {
    this.#lastToLeave = this.#lastToLeave.then(() => new Promise((resolve) => setImmediate(resolve)));
    await this.#lastToLeave;
    return this.#finder.confirm(ticket);
  }

  answered(ticket: Ticket): void {
    this.#finder.answered(ticket);
    this.#serve();
  }

  /** Records a 429. Returns false when it does not slow the shared pace, so the call must back off by itself. */
  refused(model: string, ticket: Ticket, askedMs: number): boolean {
    this.#justRefused = model;
    const held = this.#finder.refused(ticket, performance.now(), askedMs);
    this.#serve();
    return held;
  }

  #serve(): void {
    clearTimeout(this.#timer);
    while (this.#line.size > 0 && this.#finder.nextAt() <= performance.now()) {
      // The limit may apply to one model only, so after a refusal a different model goes first.
      const waiters = [...this.#line];
      const next = waiters.find(({ model }) => model !== this.#justRefused) ?? waiters[0];
      this.#justRefused = null;
      next?.start(this.#finder.sent(performance.now()));
    }
    if (this.#finder.limited) for (const waiter of this.#line) waiter.reconsider();
    if (this.#line.size === 0) return;
    this.#timer = setTimeout(() => this.#serve(), Math.max(1, this.#finder.nextAt() - performance.now()));
  }
}
