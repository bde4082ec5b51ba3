import { counted, dollars } from "../../numbers";

/**
 * How a request was lost after it had been sent.
 * - `interrupted`: a cancel, a shutdown or a crash dropped it, and its call is made again.
 * - `timedOut`, `dropped`: no answer came in time, or the connection broke.
 */
export type LossCause = "interrupted" | "timedOut" | "dropped";

/** The requests that gave no answer and may still be billed. `usd` is what they reserved of a spending limit. */
export type Losses = Record<LossCause | "usd", number>;

export const NO_LOSSES: Losses = { interrupted: 0, timedOut: 0, dropped: 0, usd: 0 };

export const lostRequests = ({ interrupted, timedOut, dropped }: Losses): number =>
  interrupted + timedOut + dropped;

export const describeLostCost = ({ usd }: Losses): string =>
  usd > 0 ? `may have cost up to ${dollars(usd)} more` : "may have been billed";

/** A sentence to show beside a run's cost. It is empty when nothing was lost. */
export function describeLosses(lost: Losses): string {
  const count = lostRequests(lost);
  if (count === 0) return "";
  const causes = [
    [lost.timedOut, "timed out"],
    [lost.interrupted, "interrupted"],
    [lost.dropped, "with no usable reply"],
  ] as const;
  const listed = causes
    .filter(([times]) => times > 0)
    .map(([times, how]) => (times === count ? how : `${times.toLocaleString("en-US")} ${how}`));
  const requests = `${counted(count, "request was", "requests were")} sent and lost (${listed.join(", ")})`;
  return `${requests}, and ${describeLostCost(lost)}.`;
}

/** A sentence for a run that cost more than its limit, or nothing. */
export function describeOverrun(costUsd: number | null, limitUsd: number | null): string {
  if (costUsd === null || limitUsd === null || costUsd <= limitUsd * 1.001) return "";
  return `The cost passed the spending limit of ${dollars(limitUsd)}, because a model wrote more tokens than a reply was allowed. With fewer calls in flight, that is noticed sooner.`;
}
