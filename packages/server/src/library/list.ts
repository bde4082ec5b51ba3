import { compareText } from "@whetstone/core";
import type { Db } from "@whetstone/db";
import { z } from "zod";

import type { Actor } from "../access/roles";
import { countSchema } from "../runs/inputs";
import { lookupField, textField } from "../uploads/fields";
import type { Line } from "./combine";
import { libraryRows, type Row } from "./rows";
import { isCurrent, type Source } from "./source";

const PAGE_SIZE = 15;
/** Two equal scores can differ by this much, when their sums are taken in different orders. */
const ROUNDING = 1e-9;

/** The figures that say when a skill was last measured. A fresh routing must not make an old score look new. */
function datedFigures({ lines }: Row): Source[] {
  const scores = lines.flatMap(({ score }) => score ?? []);
  return scores.length > 0 ? scores : lines.flatMap(({ triggers }) => triggers ?? []);
}

const recallOf = ({ triggers }: Line): number | undefined =>
  triggers?.recall ? triggers.recall.hits / triggers.recall.of : undefined;

const FILTERS = {
  "no-gain": ({ lines }) => lines.some(({ gain }) => gain && gain.mean < ROUNDING),
  confused: ({ lines }) => lines.some((line) => (recallOf(line) ?? 1) < 1 || line.triggers?.falseTriggers),
  lint: ({ findings }) => findings.length > 0,
  outdated: ({ suites, ...row }) =>
    [row.lines, ...suites.map(({ models }) => models)]
      .flat()
      .some(({ score, triggers }) => [score, triggers].some((figure) => figure && !isCurrent(figure))),
  unmeasured: ({ suites, lines }) =>
    suites.some(({ kind, models }) =>
      kind === "task" ? !models.some(({ score }) => score) : !lines.some(({ triggers }) => triggers),
    ),
  untested: ({ suites, lines }) => suites.length === 0 && !lines.some(({ triggers }) => triggers?.recall),
} satisfies Record<string, (row: Row) => boolean>;

function across(pick: (...values: number[]) => number, values: (number | undefined)[]): number | null {
  const known = values.filter((value) => value !== undefined);
  return known.length > 0 ? pick(...known) : null;
}

/** A skill sorts by its weakest model. */
const SORTS = {
  name: () => 0,
  score: ({ lines }) =>
    across(
      Math.min,
      lines.map(({ score }) => score?.mean),
    ),
  gain: ({ lines }) =>
    across(
      Math.min,
      lines.map(({ gain }) => gain?.mean),
    ),
  recall: ({ lines }) => across(Math.min, lines.map(recallOf)),
  falseTriggers: ({ lines }) =>
    across(
      Math.max,
      lines.map(({ triggers }) => triggers?.falseTriggers),
    ),
  tokens: ({ tokens }) => tokens,
  // One error outweighs any number of warnings.
  lint: ({ findings }) => findings.reduce((sum, { level }) => sum + (level === "error" ? 1000 : 1), 0),
  measured: (row) =>
    across(
      Math.max,
      datedFigures(row).map(({ finishedAt }) => finishedAt.getTime()),
    ),
} satisfies Record<string, (row: Row) => number | null>;

type Filter = keyof typeof FILTERS;
const FILTER_NAMES = Object.keys(FILTERS) as [Filter];

export const listSchema = z.object({
  search: textField("The search", 500).default(""),
  show: z.enum(FILTER_NAMES).optional(),
  model: lookupField.optional(),
  sort: z.enum(Object.keys(SORTS) as [keyof typeof SORTS]).default("name"),
  direction: z.enum(["asc", "desc"]).default("asc"),
  /** How many rows come before the page. */
  cursor: countSchema.default(0),
});

type Listing = {
  items: (Row & { isUntested: boolean; measuredAt: Date | null })[];
  /** How many skills match. */
  total: number;
  nextCursor: number | null;
  /** The rest are of the whole library. */
  skills: number;
  suites: number;
  models: string[];
  counts: Record<Filter, number>;
};

function onModel(row: Row, model: string): Row {
  const isOn = (figures: { model: string }): boolean => figures.model === model;
  const suites = row.suites.map((suite) => ({ ...suite, models: suite.models.filter(isOn) }));
  return { ...row, suites, lines: row.lines.filter(isOn) };
}

export async function listLibrary(
  db: Db,
  { workspaceId }: Actor,
  { search, show, model, sort, direction, cursor }: z.infer<typeof listSchema>,
): Promise<Listing> {
  const all = await libraryRows(db, workspaceId);
  const rows = model === undefined ? all : all.map((row) => onModel(row, model));
  const words = search.trim().toLowerCase();
  const matching = rows.filter(
    (row) => row.name.toLowerCase().includes(words) && (!show || FILTERS[show](row)),
  );
  const sign = direction === "asc" ? 1 : -1;
  // A skill with no figure comes last in both directions.
  const sorted = matching
    .map((row, place) => ({ row, value: sort === "name" ? place : SORTS[sort](row) }))
    .sort(
      (a, b) =>
        Number(a.value === null) - Number(b.value === null) || sign * ((a.value ?? 0) - (b.value ?? 0)),
    );
  const counts = FILTER_NAMES.map((name) => [name, rows.filter(FILTERS[name]).length]);
  return {
    items: sorted.slice(cursor, cursor + PAGE_SIZE).map(({ row }) => {
      const measured = SORTS.measured(row);
      return {
        ...row,
        isUntested: FILTERS.untested(row),
        measuredAt: measured === null ? null : new Date(measured),
      };
    }),
    total: matching.length,
    nextCursor: cursor + PAGE_SIZE < matching.length ? cursor + PAGE_SIZE : null,
    skills: all.length,
    suites: all.reduce((count, { suites }) => count + suites.length, 0),
    models: [...new Set(all.flatMap(({ lines }) => lines.map((line) => line.model)))].sort(compareText),
    counts: Object.fromEntries(counts) as Record<Filter, number>,
  };
}
