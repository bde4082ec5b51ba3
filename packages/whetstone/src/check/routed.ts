import { type RoutingTry, routingTries } from "@whetstone/core/routing";
import type { RunOutcome } from "@whetstone/formats";

import { describeLimit } from "./measured";

/** How a routing pass ended: with all of its tries, with a reason for having none, or with neither when the check was stopped. */
export type Routed = { tries?: RoutingTry[]; shortfall?: string };

export function routedIn({ state, halt, trials }: Pick<RunOutcome, "state" | "halt" | "trials">): Routed {
  if (halt?.kind === "cancelled") return { shortfall: "Its run was cancelled on the server." };
  if (halt) return { shortfall: halt.reason };
  if (state.stop === "budget" || state.stop === "cost") return { shortfall: describeLimit(state.stop) };
  return { tries: routingTries(trials, true) };
}
