/** `3 cases`, `1 case`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? one : many}`;
}

/** Formats a score as a percentage. It shows 100% or 0% only when the score is exactly that. */
export function percent(score: number): string {
  const value = score > 0 && score < 1 ? Math.min(99.9, Math.max(0.1, score * 100)) : score * 100;
  return `${value.toFixed(1)}%`;
}

/** A difference of scores in points, with its sign: `+2.5`, `−5.0`. */
export function signedPoints(difference: number): string {
  const size = Math.abs(difference * 100).toFixed(1);
  if (size === "0.0") return size;
  return difference > 0 ? `+${size}` : `−${size}`;
}

/** Formats a cost. A cost above zero is never shown as zero. Null means that the cost is unknown. */
export function dollars(usd: number | null): string {
  if (usd === null) return "unknown";
  const small = usd > 0 && usd < 0.1;
  const digits = small
    ? { maximumSignificantDigits: 2 }
    : { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  return `$${usd.toLocaleString("en-US", digits)}`;
}

/** A share of the score in points, with no needless decimal: `5 points`, `2.5 points`. */
export const inPoints = (share: number): string => counted(Number((share * 100).toFixed(2)), "point");
