/** How long the requests in flight get to land when a run is stopped, so that they are not paid for in vain. */
export const GRACE_MS = 3000;

/** A signal that aborts `GRACE_MS` after `stop` does. Together they are the `stop` and the `signal` of `Ports`. */
export function afterGrace(stop: AbortSignal): AbortSignal {
  const late = new AbortController();
  const countDown = (): void => void setTimeout(() => late.abort(), GRACE_MS).unref();
  if (stop.aborted) countDown();
  else stop.addEventListener("abort", countDown, { once: true });
  return late.signal;
}
