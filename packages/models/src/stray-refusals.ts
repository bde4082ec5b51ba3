/** A true limit refuses nothing at this share of a rate that it has sustained. */
const SAFE_SHARE = 0.75;
const STRIKES = 2;
/** Under a true limit, the pace soon settles and many requests pass between two refusals. */
const SHORT_RUNS = { count: 10, requests: 80 };
/** Each request fades the count of recent refusals, which reaches the most when seven in ten are refused. */
const FADING = 0.985;
const MOST_RECENT_REFUSALS = 46;

/**
 * Some gateways answer 429 to a share of requests at any rate. Slowing down for each of those would bring a run to a
 * crawl, so this tells them from a true limit, by whether slowing down helps.
 */
export class StrayRefusals {
  /** Null while refusals are taken for a true limit. */
  #recent: number | null = null;
  #lastAt: number | null = null;
  /** The shortest average gap that the server has kept up with, from one refusal to the next. */
  #sustainedGapMs = Infinity;
  #strikes = 0;
  #runs: number[] = [];

  sent(): void {
    if (this.#recent !== null) this.#recent *= FADING;
  }

  /** Counts a refusal, and says whether to pass over it. That ends when most requests are refused. */
  excuses(): boolean {
    if (this.#recent === null) return false;
    this.#recent += 1;
    if (this.#recent >= MOST_RECENT_REFUSALS) this.#recent = null;
    return this.#recent !== null;
  }

  /** Takes in a refusal that came at a pace of `gapMs`, after `passed` requests. True when slowing down is in vain. */
  proveStray(at: number, gapMs: number, passed: number): boolean {
    this.#strikes = SAFE_SHARE * gapMs > this.#sustainedGapMs ? this.#strikes + 1 : 0;
    this.#runs = [...this.#runs, passed].slice(-SHORT_RUNS.count);
    // One of the requests may have used what the server had saved up.
    if (this.#lastAt !== null && passed > 1) {
      this.#sustainedGapMs = Math.min(this.#sustainedGapMs, (at - this.#lastAt) / (passed - 1));
    }
    this.#lastAt = at;
    const requests = this.#runs.reduce((sum, run) => sum + run, 0);
    const neverSettles = this.#runs.length === SHORT_RUNS.count && requests < SHORT_RUNS.requests;
    if (this.#strikes < STRIKES && !neverSettles) return false;
    this.forgetRate();
    this.#runs = [];
    this.#recent = 0;
    return true;
  }

  /** For when the server has refused everything for a while, as one that counts in windows does. */
  forgetRate(): void {
    this.#lastAt = null;
    this.#sustainedGapMs = Infinity;
    this.#strikes = 0;
  }
}
