import type { Failure } from "./failure";

/** Longer than any wait between two tries. A refusal after such a silence begins a new spell. */
const SILENCE_MS = 120_000;

type Spell = { since: number; lastAt: number; failure: Failure };

/** Follows a spell in which a model is too busy to answer anything, so that its calls all give up together. */
export class Patience {
  #spell: Spell | null = null;
  #answeredSentAt = -Infinity;
  /** When each run, known by its signal, first had to wait. A run that is resumed has a new signal, and waits afresh. */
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
