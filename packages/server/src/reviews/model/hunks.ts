import { diffArrays } from "diff";

/** The old lines from `start` up to `end` are replaced by the new lines from `newStart` up to `newEnd`. */
export type Hunk = { start: number; end: number; newStart: number; newEnd: number };

/** `length` lines that are the same in both texts. */
type Match = { start: number; newStart: number; length: number };

// The search for the smallest difference is bounded by counts and never by time, so that the same bytes
// give the same cards on every machine.
const MOST_EDITS = 1000;
const MOST_COMPARISONS = 100_000_000;
const MOST_HUNKS = 1000;

/** Returns null when the two lists differ in too many places to search. */
function matchesOf(before: number[], after: number[]): Match[] | null {
  const affordable = Math.ceil(MOST_COMPARISONS / (before.length + after.length + 1));
  const parts = diffArrays(before, after, { maxEditLength: Math.min(MOST_EDITS, affordable) });
  if (!parts) return null;
  const matches: Match[] = [];
  let [start, newStart] = [0, 0];
  for (const { added, removed, count: length } of parts) {
    if (!added && !removed) matches.push({ start, newStart, length });
    if (!added) start += length;
    if (!removed) newStart += length;
  }
  return matches;
}

/** Searches only the lines that both sides have, which makes a widely rewritten file cheap. */
function matchesOfSharedLines(before: number[], after: number[]): Match[] {
  function sharedWith(other: number[], own: number[]): { ids: number[]; places: number[] } {
    const known = new Set(other);
    const places = [...own.keys()].filter((place) => known.has(own[place] as number));
    return { places, ids: places.map((place) => own[place] as number) };
  }
  const [old, next] = [sharedWith(after, before), sharedWith(before, after)];
  return (matchesOf(old.ids, next.ids) ?? []).flatMap(({ start, newStart, length }) =>
    Array.from({ length }, (_, offset) => ({
      start: old.places[start + offset] as number,
      newStart: next.places[newStart + offset] as number,
      length: 1,
    })),
  );
}

/** Joins the hunks that lie closest together, until there are few enough. */
function joinClosest(hunks: Hunk[]): Hunk[] {
  if (hunks.length <= MOST_HUNKS) return hunks;
  const gaps = hunks.slice(1).map(({ start }, index) => start - (hunks[index] as Hunk).end);
  const widestJoined = gaps.toSorted((a, b) => b - a)[MOST_HUNKS - 1] as number;
  const joined: Hunk[] = [];
  for (const hunk of hunks) {
    const last = joined.at(-1);
    if (last && hunk.start - last.end <= widestJoined) [last.end, last.newEnd] = [hunk.end, hunk.newEnd];
    else joined.push({ ...hunk });
  }
  return joined;
}

/** The places where two lists of lines differ, in order. At least one unchanged line lies between any two. */
export function hunksBetween(before: readonly string[], after: readonly string[]): Hunk[] {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;

  const ids = new Map<string, number>();
  const idsOf = (lines: readonly string[]): number[] =>
    lines.slice(head, lines.length - tail).map((line) => ids.get(line) ?? ids.set(line, ids.size).size - 1);
  const [old, next] = [idsOf(before), idsOf(after)];
  const matches = matchesOf(old, next) ?? matchesOfSharedLines(old, next);

  const hunks: Hunk[] = [];
  let [start, newStart] = [head, head];
  for (const match of [...matches, { start: old.length, newStart: next.length, length: 0 }]) {
    const [end, newEnd] = [head + match.start, head + match.newStart];
    if (start < end || newStart < newEnd) hunks.push({ start, end, newStart, newEnd });
    [start, newStart] = [end + match.length, newEnd + match.length];
  }
  return joinClosest(hunks);
}
