/** A real rate limit refuses nothing at this fraction of a rate that it has allowed before. */
const SAFE_SHARE = 0.75;
const STRIKES = 2;
/** If fewer than `requests` pass over `count` refusals, the limit is not real: under a real one the pace settles. */
const SHORT_RUNS = { count: 10, requests: 80 };
/** The count of recent refusals decays by this factor per request. It reaches its limit when 70% are refused. */
const FADING = 0.985;
const MOST_RECENT_REFUSALS = 46;

/**
 * Some gateways answer 429 to a share of requests at any rate. Slowing down for each of those would bring a run to a
 * crawl, so this tells such stray refusals from a real limit, by whether slowing down helps.
 */
export class StrayRefusals {
  /** The decaying count of recent refusals. Null while refusals are treated as a real limit. */
  #recent: number | null = null;
  #lastAt: number | null = null;
  /** The shortest average gap that the server has kept up with, from one refusal to the next. */
  #sustainedGapMs = Infinity;
  #strikes = 0;
  #runs: number[] = [];

  sent(): void {
    if (this.#recent !== null) this.#recent *= FADING;
  }

  /** Counts a refusal, and says whether to ignore it as stray. None is ignored once most requests are refused. */
  excuses(): boolean {
    if (this.#recent === null) return false;
    this.#recent += 1;
    if (this.#recent >= MOST_RECENT_REFUSALS) this.#recent = null;
    return this.#recent !== null;
  }

  /** Records a refusal after `passed` requests sent `gapMs` apart. Returns true when slowing down does not help. */
  proveStray(at: number, gapMs: number, passed: number): boolean {
    this.#strikes = SAFE_SHARE * gapMs > this.#sustainedGapMs ? this.#strikes + 1 : 0;
    this.#runs = [...this.#runs, passed].slice(-SHORT_RUNS.count);
    // One of the requests may have used the server's burst allowance, so it is not counted.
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

  /** Call this when the server has refused everything for a while, as one with fixed time windows does. */
  forgetRate(): void {
    this.#lastAt = null;
    this.#sustainedGapMs = Infinity;
    this.#strikes = 0;
  }
}
