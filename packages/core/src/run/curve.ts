import { groupBy } from "../group-by";
import { samplesCases } from "../search/presets";
import type { EpochRecord } from "../search/records";
import type { Score } from "../stats/score";
import type { RunConfig } from "./config";

/** Values are in points: a score from 0 to 100, or under `auto` a gain on the original. */
export type CurvePoint = {
  epoch: number;
  outcome: EpochRecord["outcome"];
  best: number | null;
  /** Null when the epoch measured no candidate. */
  tried: number | null;
  /** Set when earlier grading rules scored the epoch. No line joins such a point to a later one. */
  earlierRules?: number;
  /** In a run in folds, the search that the epoch belongs to. Each search has a line of its own, which starts at zero. */
  search?: number;
};

export type Curve = {
  /** `auto` never scores all of validation, so its curve is the running sum of the gains that it kept. */
  unit: "score" | "gain";
  points: CurvePoint[];
  /** Round values that span at least 20 points, so that noise is not drawn as a cliff. */
  ticks: number[];
};

const inPoints = (share: number | null | undefined): number | null =>
  share === null || share === undefined ? null : share * 100;

/**
 * An epoch's score on the cases that decide which edits are kept: validation, or training if the run has no validation.
 */
export function gateScore({ outcome, validationAfter, train, attempts }: EpochRecord): Score | null {
  const [attempt] = attempts;
  if (outcome === "baseline") return validationAfter ?? train;
  return validationAfter ?? attempt?.train ?? null;
}

/** The total gain of an epoch's kept candidates, each measured against its own parent. */
function keptGain({ attempts }: Pick<EpochRecord, "attempts">): number {
  return attempts.reduce(
    (sum, { kept, comparison }) => sum + (kept && comparison ? comparison.after - comparison.before : 0),
    0,
  );
}

/**
 * An epoch's gain over the version that it began with. Under `auto`, several kept candidates are each measured on
 * different cases, so their gains are added up and marked as `summed`.
 */
export function epochGain(
  record: EpochRecord,
  config: Pick<RunConfig, "method" | "preset">,
): { gain: number; summed: boolean } | null {
  const { comparison, attempts } = record;
  const summed = samplesCases(config) && attempts.filter(({ kept }) => kept).length > 1;
  return comparison && { gain: summed ? keptGain(record) : comparison.after - comparison.before, summed };
}

function scorePoints(epochs: readonly EpochRecord[]): CurvePoint[] {
  let best: number | null = null;
  return epochs.map((record) => {
    const { epoch, outcome } = record;
    const tried = inPoints(gateScore(record)?.mean);
    if (outcome === "baseline" || outcome === "kept") best = tried;
    else best ??= inPoints(record.validationBefore?.mean ?? record.comparison?.before);
    return { epoch, outcome, best, tried };
  });
}

function gainPoints(epochs: readonly EpochRecord[]): CurvePoint[] {
  let best = 0;
  return epochs.map((record) => {
    const { epoch, outcome, comparison, search } = record;
    best += keptGain(record) * 100;
    const rejected = comparison && best + (comparison.after - comparison.before) * 100;
    const tried = outcome === "baseline" || outcome === "kept" ? best : rejected;
    return { epoch, outcome, best, tried, ...(search !== undefined && { search }) };
  });
}

/** Splits a run's epochs, or its curve's points, where the grading rules changed or another search began. */
export function stretchesOf<Item extends Pick<EpochRecord, "earlierRules" | "search">>(
  items: readonly Item[],
): Item[][] {
  // The baseline has no search, and goes with the first.
  return [...groupBy(items, ({ earlierRules, search = 1 }) => `${earlierRules} ${search}`).values()];
}

/** The corners of each line that shows the best so far. A later search's line starts at zero, just before its first epoch. */
export function linesOf(
  points: readonly CurvePoint[],
): { corners: { epoch: number; best: number }[]; earlier: boolean }[] {
  const starts = searchSpans(points).filter(({ search }) => search > 1);
  return stretchesOf(points).map((stretch) => ({
    corners: [
      ...starts.flatMap(({ from }) => (from === stretch[0]?.epoch ? { epoch: from - 0.5, best: 0 } : [])),
      ...stretch.flatMap(({ epoch, best }) => (best === null ? [] : { epoch, best })),
    ],
    earlier: stretch[0]?.earlierRules !== undefined,
  }));
}

/** The first and the last epoch of each search of a run in folds. It is empty for any other run. */
export function searchSpans(points: readonly CurvePoint[]): { search: number; from: number; to: number }[] {
  return [...groupBy(points, ({ search }) => search)].flatMap(([search, own]) => {
    const epochs = own.map(({ epoch }) => epoch);
    return search === undefined ? [] : { search, from: Math.min(...epochs), to: Math.max(...epochs) };
  });
}

export function ticksOf(points: readonly CurvePoint[], unit: Curve["unit"]): number[] {
  const values = points.flatMap(({ best, tried }) => [best, tried]).filter((value) => value !== null);
  const [least, most] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 100];
  const step = [10, 20, 50].find((size) => most - least <= size * (size === 10 ? 4 : 6)) ?? 100;
  const ceiling = unit === "score" ? 100 : Number.POSITIVE_INFINITY;
  const low = Math.min(Math.floor(least / step) * step, ceiling - 20);
  const high = Math.min(Math.max(Math.ceil(most / step) * step, low + 20), ceiling);
  return Array.from({ length: (high - low) / step + 1 }, (_, index) => low + index * step);
}

export function curveOf(epochs: readonly EpochRecord[], config: Pick<RunConfig, "method" | "preset">): Curve {
  const unit = samplesCases(config) ? "gain" : "score";
  // Each stretch starts afresh, so that no score or sum of gains is carried from one search or set of rules to the next.
  const points = stretchesOf(epochs).flatMap((stretch) => {
    const earlierRules = stretch[0]?.earlierRules;
    const own = unit === "gain" ? gainPoints(stretch) : scorePoints(stretch);
    return earlierRules === undefined ? own : own.map((point) => ({ ...point, earlierRules }));
  });
  return { unit, points, ticks: ticksOf(points, unit) };
}

export function epochTicks(lastEpoch: number): number[] {
  const step = [1, 2, 5, 10].find((size) => lastEpoch <= size * 10) ?? 20;
  return Array.from({ length: Math.floor(lastEpoch / step) + 1 }, (_, index) => index * step);
}
