import { StrayRefusals } from "./stray-refusals";

/** One request that was sent. A hold is a pause in all sending, and a round lasts from one hold to the next. */
export type Ticket = { sentAt: number; round: number };

// These figures were tuned on the simulated runs of rate-finder.test.ts.

/** The gap between requests until the first answer, so that a strict server can refuse before all workers send. */
const OPENING_GAP_MS = 4;
const HOLD = { firstMs: 200, leastMs: 100, secondMs: 800, growth: 1.4, longestMs: 9000 };
/** A hold this long means that the server counts in fixed time windows, or is refusing everything. */
const LONG_HOLD_MS = 2500;
/** The rate is measured over this many times the length of the hold, and over a minute at most. */
const HOLDS_MEASURED = 25;
const MINUTE_MS = 60_000;
/** A server counts a request when it arrives. On a new connection, that can be this long after it was sent. */
const ARRIVAL_MS = 500;
/** A hold longer than this is an outage, since a per-minute limit would have cleared. */
const OUTAGE_MS = 75_000;
const SLOWEST_GUESS_MS = 500;
/** About how long a refusal takes to come from a server that is not on this machine. */
const FAR_SERVER_MS = 50;
/** The rate doubles after `each` times as many requests as it was measured on. A guessed rate doubles sooner. */
const DOUBLING = {
  guessed: { each: 0.35, most: 150 },
  measured: { each: 10, most: 280 },
  least: 7,
  power: 1.25,
};

/**
 * Finds the rate that a server allows, from nothing but its refusals. It has no clock or timer of its own.
 *
 * Requests go freely until one is refused. Then all are held, and one is sent as a probe, after a longer hold each
 * time that it is refused too. Once a probe passes, requests are spaced at the rate that the server let through
 * before and during the hold. That rate rises, slowly at first, until the next refusal or until it limits nothing.
 */
export class RateFinder {
  readonly #strays = new StrayRefusals();
  /** The recent requests that were not refused, oldest first. They count before their answers arrive. */
  #passed: Ticket[] = [];
  #answeredAny = false;
  #lastSentAt = -Infinity;
  #round = { number: 0, beganAt: 0, sent: 0, paced: 0 };
  /** The first request after a hold, until it is answered. */
  #probe: Ticket | null = null;
  /** The latest hold, with the start of the round that led to it, and how long its refusal took to come. */
  #hold = { first: true, since: 0, beganAt: 0, lastMs: 0, until: 0, refusalMs: 0 };
  /** Null while requests go freely. */
  #pace: { gapMs: number; doublesAfter: number } | null = null;

  get limited(): boolean {
    return this.#pace !== null;
  }

  /** The earliest time for the next request. */
  nextAt(): number {
    // A probe has passed when it has had twice the time that a refusal takes.
    const probingMs = this.#probe && this.#round.sent === 1 ? 2 * this.#hold.refusalMs + 20 : 0;
    return Math.max(this.#hold.until, this.#lastSentAt + Math.max(this.#gapMs(), probingMs));
  }

  sent(now: number): Ticket {
    const round = this.#round;
    const ticket = { sentAt: now, round: round.number };
    if (round.sent === 0) {
      round.beganAt = now;
      this.#probe = this.limited ? ticket : null;
    }
    round.sent += 1;
    // A request that the pace did not hold back says nothing about whether it could be faster.
    if (now - this.#lastSentAt < 1.5 * this.#gapMs() + 5) round.paced += 1;
    if (this.#gapMs() < 1) this.#pace = null;
    this.#lastSentAt = now;
    this.#strays.sent();
    if (now - (this.#passed[0]?.sentAt ?? now) > 8 * MINUTE_MS)
      this.#passed = this.#since(now - 7 * MINUTE_MS);
    this.#passed.push(ticket);
    return ticket;
  }

  /** Whether a request that has its ticket may still be sent. It may not if a hold has begun since. */
  confirm(ticket: Ticket): boolean {
    if (ticket.round === this.#round.number) return true;
    this.#takeBack(ticket);
    if (this.#round.sent === 0) this.#measure();
    return false;
  }

  answered(ticket: Ticket): void {
    this.#answeredAny = true;
    if (ticket === this.#probe) this.#probe = null;
  }

  /** `askedMs` is the server's `Retry-After`. False when the refusal is a stray one, which holds nothing back. */
  refused(ticket: Ticket, now: number, askedMs = 0): boolean {
    this.#takeBack(ticket);
    if (this.#strays.excuses()) return false;
    // Requests that were already on their way when a hold began do not start another.
    if (ticket.round === this.#round.number) {
      if (ticket === this.#probe) this.#holdLonger();
      else if (this.#pace && this.#strays.proveStray(now, this.#gapMs(), this.#round.sent - 1)) {
        this.#pace = null;
        return false;
      } else this.#beginHold(now);
      this.#hold.until = Math.min(now + this.#hold.lastMs, this.#minuteEndsAt(now));
      this.#hold.refusalMs = now - ticket.sentAt;
      this.#round = { number: ticket.round + 1, beganAt: now, sent: 0, paced: 0 };
    }
    if (this.#round.sent === 0) {
      this.#hold.until = Math.max(this.#hold.until, now + askedMs);
      this.#measure();
    }
    return true;
  }

  #takeBack(ticket: Ticket): void {
    const index = this.#passed.lastIndexOf(ticket);
    if (index >= 0) this.#passed.splice(index, 1);
  }

  #beginHold(now: number): void {
    const first = !this.limited;
    const lastMs = first ? HOLD.firstMs : clamp(this.#gapMs() / 2, HOLD.leastMs, HOLD.longestMs);
    this.#hold = { ...this.#hold, first, since: this.#round.beganAt, beganAt: now, lastMs };
  }

  #holdLonger(): void {
    this.#hold.lastMs = clamp(HOLD.growth * this.#hold.lastMs, HOLD.secondMs, HOLD.longestMs);
    if (this.#hold.lastMs > LONG_HOLD_MS) this.#strays.forgetRate();
  }

  /** A per-minute limit has room again, at the latest, when the oldest request in it is a minute old. */
  #minuteEndsAt(now: number): number {
    const [oldest] = this.#since(this.#hold.beganAt - MINUTE_MS);
    const endsAt = (oldest?.sentAt ?? -Infinity) + MINUTE_MS + ARRIVAL_MS;
    return this.#hold.lastMs > LONG_HOLD_MS && endsAt > now ? endsAt : Infinity;
  }

  #measure(): void {
    const { first, since, beganAt, until, refusalMs } = this.#hold;
    const from = Math.max(since, beganAt - Math.min(HOLDS_MEASURED * (until - beganAt), MINUTE_MS));
    const count = this.#since(from).length;
    let gapMs = (until - from) / Math.max(count, 1);
    // A first burst may have used the server's burst allowance, and an outage says nothing about a rate.
    const guessed = first || until - beganAt > OUTAGE_MS;
    // The gap is at least a refusal's round trip, so that a guess that is too fast wastes few requests.
    if (guessed) gapMs = clamp(gapMs, Math.min(refusalMs, FAR_SERVER_MS), SLOWEST_GUESS_MS);
    const { each, most } = guessed ? DOUBLING.guessed : DOUBLING.measured;
    this.#pace = {
      gapMs: Math.min(gapMs, HOLD.longestMs),
      doublesAfter: clamp(each * count, DOUBLING.least, most),
    };
  }

  #gapMs(): number {
    if (this.#pace === null) return this.#answeredAny ? 0 : OPENING_GAP_MS;
    return this.#pace.gapMs / 2 ** ((this.#round.paced / this.#pace.doublesAfter) ** DOUBLING.power);
  }

  #since(time: number): Ticket[] {
    return this.#passed.slice(this.#passed.findLastIndex(({ sentAt }) => sentAt < time) + 1);
  }
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
