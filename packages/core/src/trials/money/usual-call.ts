import { ASSUMED_SPEED } from "./assumed-speed";
import { type Price, ratesAt } from "./price";

/** The tokens of a call. `shared` is the start of its input that many calls have in common, which a provider may cache. */
export type CallSize = { input: number; output: number; shared?: number };

export const assumedMs = ({ output }: Pick<CallSize, "output">): number =>
  ASSUMED_SPEED.startMs + (1000 * output) / ASSUMED_SPEED.tokensASecond;

/** Models differ in the shortest prompt that they cache. */
const SHORTEST_CACHED = { least: 1024, most: 4096 };

/** The share of calls that are taken to find a prompt of this many tokens in the cache: from a half to nearly all. */
export function hitShare(tokens: number): number {
  const { least, most } = SHORTEST_CACHED;
  return tokens < least ? 0 : 0.5 + 0.45 * Math.min(1, (tokens - least) / (most - least));
}

export function usualUsd(price: Price, { input, output, shared = 0 }: CallSize): number {
  const rates = ratesAt(price, input);
  const cached = shared * hitShare(shared);
  return (
    ((input - cached) * rates.input + cached * (rates.cacheRead ?? rates.input) + output * rates.output) / 1e6
  );
}
