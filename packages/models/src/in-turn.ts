import type { ModelReply } from "@whetstone/core";

import { AttemptFailure, isBusy } from "./failure";
import type { Limiter, Place } from "./limiter";
import type { Pace } from "./pace";
import type { Patience } from "./patience";
import type { Ticket } from "./rate-finder";
import type { RetryPolicy } from "./retry";
import type { Call, Post, Send } from "./send";

/** The limits that decide when a model's requests may be sent. */
export type Traffic = {
  modelId: string;
  limiter: Limiter;
  pace: Pace;
  patience: Patience;
  policy: RetryPolicy;
};

/** Sends each request when the limits allow, and tells the run about it, so that all possible costs are counted. */
export function inTurn(post: Post, traffic: Traffic): Send {
  return async (request, call) => {
    /** Null when the request was not sent, and needs another place. */
    const sendInTurn = async (place?: Place): Promise<ModelReply | null> => {
      const ticket = await clearance(call, traffic);
      // Clearance waits for the database, and the server may have been suspended or cut off meanwhile.
      if (place?.hasLapsed()) {
        call.watch.turnedAway();
        return null;
      }
      try {
        const reply = await post(request, call.signal);
        traffic.patience.answered(ticket.sentAt);
        traffic.pace.answered(ticket);
        return reply;
      } catch (error) {
        throw reported(error, ticket, call, traffic);
      }
    };
    // A request takes its place first and waits for the pace second. In the other order, requests would go in bursts.
    for (;;) {
      const reply = await traffic.limiter.run(sendInTurn, call.stop, call.signal);
      if (reply) return reply;
    }
  };
}

/** Waits until the rate limit allows a request, and the run's budget has admitted it. */
async function clearance(
  { signal, stop, watch, sayWaiting }: Call,
  { modelId, pace, patience, policy }: Traffic,
): Promise<Ticket> {
  for (;;) {
    const ticket = await pace.turn(modelId, stop, () => {
      const failure = patience.exhaustedBy(signal, policy.patienceMs);
      if (failure) throw new AttemptFailure(failure);
      sayWaiting("limited");
    });
    sayWaiting(null);
    await watch.sending();
    if ((await pace.mayLeave(ticket)) && !stop.aborted) return ticket;
    watch.turnedAway();
  }
}

/** Tells the run and the pace how a request failed, and returns the error to throw. */
function reported(
  error: unknown,
  ticket: Ticket,
  { watch }: Call,
  { modelId, pace, patience, policy }: Traffic,
): unknown {
  const failure = error instanceof AttemptFailure ? error.failure : null;
  if (failure?.lost) watch.lost(failure.timedOut ? "timed-out" : "dropped");
  else watch.turnedAway();
  if (failure === null || !isBusy(failure)) return error;
  patience.foundBusy(failure);
  if (failure.status !== 429) return error;
  const paced = pace.refused(modelId, ticket, Math.min(failure.retryAfterMs ?? 0, policy.maxDelayMs));
  return new AttemptFailure({ ...failure, paced });
}
