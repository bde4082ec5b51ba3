/** How long requests in flight get to finish when a run is stopped, so that their cost is not wasted. */
export const GRACE_MS = 3000;

/** A signal that aborts `GRACE_MS` after `stop` does. Together they are the `stop` and the `signal` of `Ports`. */
export function afterGrace(stop: AbortSignal): AbortSignal {
  const late = new AbortController();
  const countDown = (): void => void setTimeout(() => late.abort(), GRACE_MS).unref();
  if (stop.aborted) countDown();
  else stop.addEventListener("abort", countDown, { once: true });
  return late.signal;
}
