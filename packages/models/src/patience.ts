import type { Failure } from "./failure";

/** A refusal that comes this long after the last begins a new busy spell. No wait between attempts is this long. */
const SILENCE_MS = 120_000;

type Spell = { since: number; lastAt: number; failure: Failure };

/** Tracks how long a model has been too busy to answer anything, so that all its calls give up together. */
export class Patience {
  #spell: Spell | null = null;
  #answeredSentAt = -Infinity;
  /** When each run first had to wait, by the run's signal. A resumed run has a new signal, so its wait starts again. */
  readonly #waitingSince = new WeakMap<AbortSignal, number>();

  answered(sentAt: number): void {
    this.#spell = null;
    this.#answeredSentAt = Math.max(this.#answeredSentAt, sentAt);
  }

  foundBusy(failure: Failure): void {
    const now = performance.now();
    this.#spell = { since: this.#spellAt(now)?.since ?? now, lastAt: now, failure };
  }

  /** Whether the model has answered a request that was sent after this time. */
  answeredSince(time: number): boolean {
    return this.#answeredSentAt > time;
  }

  /** The model's latest failure, once this run has waited `patienceMs` for any answer. Until then, null. */
  exhaustedBy(run: AbortSignal, patienceMs: number): Failure | null {
    const now = performance.now();
    const waitingSince = this.#waitingSince.get(run) ?? now;
    this.#waitingSince.set(run, waitingSince);
    const spell = this.#spellAt(now);
    return spell && now - Math.max(spell.since, waitingSince) >= patienceMs ? spell.failure : null;
  }

  #spellAt(now: number): Spell | null {
    return this.#spell && now - this.#spell.lastAt < SILENCE_MS ? this.#spell : null;
  }
}
