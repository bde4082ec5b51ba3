import type { RateLimit } from "@whetstone/testing";

import { RateFinder } from "../rate-finder";

export type Simulation = {
  allows: RateLimit;
  calls: number;
  workers: number;
  replyMs: () => number;
  /** How long a request takes to reach the server, and a refusal to come back. */
  travelMs: () => number;
};

/** What the client spends on sending one request. */
const SENDING_MS = 2;
/** What a call waits when the pace leaves its refusal to it. */
const BACKOFF_MS = 500;

/** A run of workers that follow a `RateFinder`, on a simulated clock. */
export function simulateRun({ allows, calls, workers, replyMs, travelMs }: Simulation): {
  ms: number;
  refused: number;
} {
  const finder = new RateFinder();
  const events: { at: number; happen: () => void }[] = [];
  let [now, busyUntil, ready, started, answered, refused] = [0, 0, workers, workers, 0, 0];

  function after(ms: number, happen: () => void): void {
    const at = now + ms;
    events.splice(events.findLastIndex((event) => event.at <= at) + 1, 0, { at, happen });
  }

  function send(): void {
    const ticket = finder.sent(now);
    const answer = (): void => {
      finder.answered(ticket);
      answered += 1;
      if (started === calls) return;
      started += 1;
      ready += 1;
    };
    const refuse = (): void => {
      refused += 1;
      after(finder.refused(ticket, now) ? 0 : BACKOFF_MS, () => {
        ready += 1;
      });
    };
    after(travelMs(), () => (allows(now) ? after(replyMs(), answer) : after(travelMs(), refuse)));
  }

  while (answered < calls) {
    const sendAt = ready > 0 ? Math.max(now, busyUntil, finder.nextAt()) : Infinity;
    const event = (events[0]?.at ?? Infinity) <= sendAt ? events.shift() : undefined;
    now = event?.at ?? sendAt;
    if (event) event.happen();
    else {
      ready -= 1;
      busyUntil = now + SENDING_MS;
      send();
    }
  }
  return { ms: now, refused };
}
