/** What a reader must know of a figure. The first three mean that it may no longer hold. */
const CAVEATS = ["not-live", "earlier-rules", "earlier-cases", "optimistic"] as const;
export type Caveat = (typeof CAVEATS)[number];

/** The run that a figure comes from. */
export type Source = { runNumber: number; finishedAt: Date; caveats: Caveat[] };

export const caveatsOf = (holds: Partial<Record<Caveat, boolean>>): Caveat[] =>
  CAVEATS.filter((caveat) => holds[caveat]);

export const isCurrent = ({ caveats }: Source): boolean => caveats.every((caveat) => caveat === "optimistic");

/** Sorts the source to believe first: by each caveat in turn, and then the latest. */
export function byTrust(a: Source, b: Source): number {
  const differs = CAVEATS.find((caveat) => a.caveats.includes(caveat) !== b.caveats.includes(caveat));
  if (differs === undefined) return b.runNumber - a.runNumber;
  return a.caveats.includes(differs) ? 1 : -1;
}

/** The current ones, or all when none is current. */
export function preferCurrent<Figure extends Source>(figures: readonly Figure[]): readonly Figure[] {
  return figures.some(isCurrent) ? figures.filter(isCurrent) : figures;
}
