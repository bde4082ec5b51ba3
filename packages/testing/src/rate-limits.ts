/** Says whether a request that arrives at this time, in milliseconds, is allowed. A refused one is not counted. */
export type RateLimit = (nowMs: number) => boolean;

const MINUTE_MS = 60_000;

function tokenBucket(perMinute: number, burst: number): RateLimit {
  let [tokens, lastMs] = [burst, 0];
  return (nowMs) => {
    tokens = Math.min(burst, tokens + ((nowMs - lastMs) * perMinute) / MINUTE_MS);
    lastMs = nowMs;
    if (tokens < 1) return false;
    tokens -= 1;
    return true;
  };
}

function fixedWindows(perMinute: number, elapsedMs: number): RateLimit {
  const counts = new Map<number, number>();
  return (nowMs) => {
    const window = Math.floor((nowMs + elapsedMs) / MINUTE_MS);
    counts.set(window, (counts.get(window) ?? 0) + 1);
    return (counts.get(window) ?? 0) <= perMinute;
  };
}

function slidingWindow(perMinute: number): RateLimit {
  const allowed: number[] = [];
  return (nowMs) => {
    if (nowMs - (allowed.at(-perMinute) ?? -Infinity) < MINUTE_MS) return false;
    allowed.push(nowMs);
    return true;
  };
}

/** The ways in which servers count requests against a limit for each minute. The clock starts at 0. */
export const RATE_LIMITS: Record<string, (perMinute: number) => RateLimit> = {
  "token bucket, burst of 1": (perMinute) => tokenBucket(perMinute, 1),
  "token bucket, burst of 10": (perMinute) => tokenBucket(perMinute, 10),
  "token bucket, burst of 50": (perMinute) => tokenBucket(perMinute, 50),
  "token bucket, a minute's burst": (perMinute) => tokenBucket(perMinute, perMinute),
  "fixed windows": (perMinute) => fixedWindows(perMinute, 0),
  "fixed windows, from mid-minute": (perMinute) => fixedWindows(perMinute, 35_000),
  "sliding window": slidingWindow,
};
