/** How long a dead server keeps its places. The database's clock decides, so servers need not agree. */
const CLAIM_MS = 12_000;
const RENEW_AFTER_MS = 2000;
/** How long a holder stays first in line, where it gets the places that do not divide evenly. */
const TURN_MS = 1000;

/** One server's part of a connection's limit. It is stored. */
export type Claim = {
  holder: string;
  /** It has at most this many calls in flight. */
  places: number;
  /** For each of its runs, the calls that the run would have in flight. */
  wants: number[];
  until: number;
  turnEnds: number | null;
};

export type Holder = Pick<Claim, "holder" | "wants"> & { running: number };

export const total = (counts: readonly number[]): number => counts.reduce((sum, count) => sum + count, 0);

/** Deals places to runs, one each in rounds. What nobody wants is dealt too, so that a burst need not wait. */
function fairShare(limit: number, claims: readonly Claim[], mine: Claim): number {
  const dealt: Claim[] = [];
  for (let round = 0; round < limit && dealt.length < limit; round += 1) {
    for (const claim of claims) for (const wanted of claim.wants) if (wanted > round) dealt.push(claim);
  }
  while (dealt.length < limit) dealt.push(...claims);
  return dealt.slice(0, limit).filter((claim) => claim === mine).length;
}

/**
 * The claims once this holder has brought its own up to date, and how many calls it may then have in flight.
 * It takes only places that the others have given up, and gives one up only when its call has ended.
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
  // Sorted, so that the order in which runs were served is no change to write.
  const mine: Claim = { holder, places: 0, wants: wants.toSorted((a, b) => a - b), until, turnEnds: null };
  const hadTurn = now > (old?.turnEnds ?? Infinity);
  const claims = old && !hadTurn ? live.map((claim) => (claim === old ? mine : claim)) : [...others, mine];

  const free = limit - total(others.map(({ places }) => places));
  const allowed = Math.max(0, Math.min(fairShare(limit, claims, mine), free));
  mine.places = Math.max(allowed, running);
  if (claims[0] === mine && others.length > 0 && allowed > 0) mine.turnEnds = old?.turnEnds ?? now + TURN_MS;
  return { claims, allowed, until };
}
