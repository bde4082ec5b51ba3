import { compareText } from "@whetstone/core";
import type { Db } from "@whetstone/db";

import {
  type Content,
  type Outcome,
  readContents,
  readKeys,
  type Trials,
  type VersionCases,
} from "./contents";
import { type Bucket, type Figures, figuresOf } from "./figures";
import { type Judged, judge } from "./pairing";
import type { Sides } from "./sides";

export const FILTERS = ["regressions", "gains", "unjudged", "unshared", "all"] as const;
export type Filter = (typeof FILTERS)[number];

const IDS_NAMED = 5;

/** How many cases one pass lists for each filter. A page beyond these needs another pass. */
export const LISTED = 500;

/** Cases that one run's dataset version has and the other's lacks, with the first few ids. */
type OwnCases = { count: number; ids: string[] };

export type PairFigures = Figures & { onlyInBaseline: OwnCases; onlyInRun: OwnCases };

/** `used` and `changes` have an entry for each side. */
export type ListedKey = { key: string; place: string; used: boolean[]; changes: (number | null)[] };

export type Pass = {
  pairs: PairFigures[];
  counts: Record<Filter, number>;
  lists: Record<Filter, ListedKey[]>;
};

type Listed = { content: Content; place: string; judged: Judged };

/** Cases that count alike in every figure. */
type Group = Pick<Content, "used" | "question"> & { judged: Judged; cases: number; drafted: number };

/** Unseen cases come first, then used ones, each group in file order. */
const inListOrder = (a: Content, b: Content): number =>
  Math.sign(a.used) - Math.sign(b.used) || a.position - b.position || compareText(a.key ?? "", b.key ?? "");

/** A text that sorts in that order. */
const placeOf = ({ used, position, key }: Content): string =>
  `${Math.sign(used)}${String(position).padStart(7, "0")}${key ?? ""}`;

function bucketOf({ judged, used, question, cases, drafted }: Group, side: number): Bucket[] {
  const [before = [], after = [], paired] = [judged.bySide[0], judged.bySide[side], judged.pairs[side]];
  if (!paired || before.length === 0 || after.length === 0) return [];
  const count = (outcomes: Outcome[], mark: "refused" | "cutOff" | "limited"): number =>
    cases * outcomes.filter((each) => each[mark]).length;
  return [
    {
      ...{ used: (used & (1 | (1 << side))) > 0, change: paired.change, worst: paired.worst, question },
      ...{ cases, drafted, was: cases * (paired.was ?? 0), now: cases * (paired.now ?? 0) },
      ...{ refusedBefore: count(before, "refused"), refusedAfter: count(after, "refused") },
      ...{ cutBefore: count(before, "cutOff"), cutAfter: count(after, "cutOff") },
      ...{ limitedBefore: count(before, "limited"), limitedAfter: count(after, "limited") },
      leftOut: [...before, ...after].some(({ leftOut }) => leftOut) ? cases : 0,
    },
  ];
}

/** For each content that `own` has and `other` lacks, the id of its first case. They are in file order. */
function onlyIn(own: VersionCases, other: VersionCases): Map<Content, string> {
  const found = new Map<Content, string>();
  if (own === other) return found;
  const shared = new Set(other.map(({ content }) => content));
  for (const { content, marks } of Object.values(own)) {
    if (marks && !shared.has(content) && !found.has(content)) found.set(content, marks.id);
  }
  return found;
}

const named = (ids: Map<Content, string>): OwnCases => ({
  count: ids.size,
  ids: [...ids.values()].slice(0, IDS_NAMED),
});

/** The filters, apart from `unshared`, that a case with these trials passes. */
function filtersOf({ pairs, unjudged }: Judged): Filter[] {
  const changes = pairs.map(({ change }) => change ?? 0);
  const passes = { regressions: Math.min(...changes) < 0, gains: Math.max(...changes) > 0, unjudged };
  return FILTERS.filter((name) => name === "all" || (name !== "unshared" && passes[name]));
}

const forEachFilter = <Value>(make: (filter: Filter) => Value): Record<Filter, Value> =>
  Object.fromEntries(FILTERS.map((name) => [name, make(name)])) as Record<Filter, Value>;

async function withKeys(db: Db, sides: Sides, lists: Record<Filter, Listed[]>): Promise<Pass["lists"]> {
  await readKeys(
    db,
    sides,
    Object.values(lists).flatMap((list) => list.map(({ content }) => content)),
  );
  return forEachFilter((filter) =>
    lists[filter].map(({ content: { key, used }, place, judged }) => ({
      ...{ key: key ?? "", place, used: sides.map((_, side) => (used & (1 << side)) > 0) },
      changes: judged.pairs.map(({ change }) => change),
    })),
  );
}

/** Computes every figure and list from the trials. The lists start after `cursor`. */
export async function passOver(db: Db, sides: Sides, cursor: string): Promise<Pass> {
  const { contents, versions } = await readContents(db, sides);
  const [ofBaseline = [], ...ofOthers] = versions;
  const own = ofOthers.map((cases) => [onlyIn(ofBaseline, cases), onlyIn(cases, ofBaseline)] as const);
  const unshared = new Set(own.flat().flatMap((ids) => [...ids.keys()]));
  const [counts, lists] = [forEachFilter(() => 0), forEachFilter((): Listed[] => [])];
  const known = new Map<Trials, { judged: Judged; filters: Filter[]; groups: Map<number | string, Group> }>();

  function learn(trials: Trials) {
    const judged = judge(sides, trials);
    const learnt = { judged, filters: filtersOf(judged), groups: new Map<number | string, Group>() };
    known.set(trials, learnt);
    return learnt;
  }

  let isPastCursor = false;
  for (const content of contents.sort(inListOrder)) {
    const { trials, used, question } = content;
    if (!trials) continue;
    const { judged, filters, groups } = known.get(trials) ?? learn(trials);
    const name = question === null ? used : `${used} ${question}`;
    const group = groups.get(name) ?? { judged, used, question, cases: 0, drafted: 0 };
    groups.set(name, group);
    group.cases += 1;
    group.drafted += Number(content.drafted);

    isPastCursor ||= placeOf(content) > cursor;
    for (const filter of unshared.has(content) ? [...filters, "unshared" as const] : filters) {
      counts[filter] += 1;
      if (isPastCursor && lists[filter].length < LISTED)
        lists[filter].push({ content, place: placeOf(content), judged });
    }
  }

  const groups = [...known.values()].flatMap((each) => [...each.groups.values()]);
  const pairs = own.map(([onlyInBaseline, onlyInRun], index) => {
    const isPaired = sides[index + 1]?.rules === sides[0].rules;
    const figures = figuresOf(isPaired ? groups.flatMap((group) => bucketOf(group, index + 1)) : []);
    return { ...figures, onlyInBaseline: named(onlyInBaseline), onlyInRun: named(onlyInRun) };
  });
  return { pairs, counts, lists: await withKeys(db, sides, lists) };
}
