import { type AttemptFailure, aborted, timedOut } from "./failure";

type TimeLimit = {
  /** Aborts when the time is up, or when the caller stops. */
  signal: AbortSignal;
  /** The failure to throw if one of those ended the request. `lost` says whether it may be billed. */
  interruption(lost: boolean): AttemptFailure | null;
};

/** Makes one request under its time-out. It makes none if the caller has stopped already. */
export async function withinTime<Reply>(
  timeoutMs: number,
  stop: AbortSignal,
  send: (limit: TimeLimit) => Promise<Reply>,
): Promise<Reply> {
  if (stop.aborted) throw aborted(false);
  const controller = new AbortController();
  const { signal } = controller;
  const abort = (): void => controller.abort();
  const timer = setTimeout(abort, timeoutMs);
  stop.addEventListener("abort", abort);
  try {
    return await send({
      signal,
      interruption: (lost) =>
        stop.aborted ? aborted(lost) : signal.aborted ? timedOut(timeoutMs, lost) : null,
    });
  } finally {
    clearTimeout(timer);
    stop.removeEventListener("abort", abort);
  }
}
