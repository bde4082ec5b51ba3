/**
 * How long a claim lasts without renewal, as when its server has died. Times are by the database's clock, so servers'
 * clocks need not agree.
 */
const CLAIM_MS = 12_000;
const RENEW_AFTER_MS = 2000;
/**
 * How long a server stays first in line. The first in line gets the places left over when the limit does not divide
 * evenly.
 */
const TURN_MS = 1000;

/**
 * One server's share of a connection's limit on calls at once, as stored in the database. A "place" is room for one
 * call in flight.
 */
export type Claim = {
  holder: string;
  /** The most calls that this server may have in flight. */
  places: number;
  /** For each of this server's runs, how many calls it wants in flight. */
  wants: number[];
  until: number;
  turnEnds: number | null;
};

export type Holder = Pick<Claim, "holder" | "wants"> & { running: number };

export const total = (counts: readonly number[]): number => counts.reduce((sum, count) => sum + count, 0);

/**
 * How many places `mine` should get. Places are dealt to runs one at a time, in rounds. Unwanted places are dealt too,
 * so that a burst need not wait.
 */
function fairShare(limit: number, claims: readonly Claim[], mine: Claim): number {
  const dealt: Claim[] = [];
  for (let round = 0; round < limit && dealt.length < limit; round += 1) {
    for (const claim of claims) for (const wanted of claim.wants) if (wanted > round) dealt.push(claim);
  }
  while (dealt.length < limit) dealt.push(...claims);
  return dealt.slice(0, limit).filter((claim) => claim === mine).length;
}

/**
 * Updates this server's claim. Returns all the claims, and how many calls this server may have in flight. It takes only
 * places that other servers have given up, and gives one up only when its call has ended.
 */
export function renewClaim(
  stored: readonly Claim[],
  { holder, wants, running }: Holder,
  { limit, now }: { limit: number; now: number },
): { claims: Claim[]; allowed: number; until: number } {
  const live = stored.filter(({ until }) => until > now);
  const others = live.filter((claim) => claim.holder !== holder);
  if (wants.length === 0) return { claims: others, allowed: 0, until: now };

  const old = live.find((claim) => claim.holder === holder);
  const until = old && old.until - now > CLAIM_MS - RENEW_AFTER_MS ? old.until : now + CLAIM_MS;
  // Sort `wants`, so that a different order of runs does not look like a change that must be written.
  const mine: Claim = { holder, places: 0, wants: wants.toSorted((a, b) => a - b), until, turnEnds: null };
  const hadTurn = now > (old?.turnEnds ?? Infinity);
  const claims = old && !hadTurn ? live.map((claim) => (claim === old ? mine : claim)) : [...others, mine];

  const free = limit - total(others.map(({ places }) => places));
  const allowed = Math.max(0, Math.min(fairShare(limit, claims, mine), free));
  mine.places = Math.max(allowed, running);
  if (claims[0] === mine && others.length > 0 && allowed > 0) mine.turnEnds = old?.turnEnds ?? now + TURN_MS;
  return { claims, allowed, until };
}
