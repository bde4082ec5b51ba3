import { compareText } from "@whetstone/core";
import { NONE } from "@whetstone/core/routing";
import type { Db } from "@whetstone/db";
import { z } from "zod";

import type { Actor } from "../access/roles";
import { countSchema, runSchema } from "../runs/inputs";
import { lookupField, textField } from "../uploads/fields";
import { liveSkills } from "./live-skills";
import { keyOfSkill, offeredIn, tunedOn } from "./routing-figures";
import { findRoutingRun, latestRouting, type RoutingRow, type RoutingRun, routingOn } from "./routing-run";

const PAGE_SIZE = 10;
const MOST_COLUMNS = 12;

export const routingSchema = z.object({
  /** The default is the run's first model. */
  model: lookupField.optional(),
  /** Keeps the rows of these skills, and those whose queries they took. */
  search: textField("The search", 500).default(""),
  /** How many rows come before the page. */
  cursor: countSchema.default(0),
});
export const heatMapSchema = runSchema.extend(routingSchema.shape);

type View = z.infer<typeof routingSchema>;

/** Each figure counts tries. A try that loads several skills counts for each. */
type MapRow = Pick<RoutingRow, "expected" | "tries"> & {
  queries: number;
  /** Those that chose what the row expects. */
  right: number;
  /** Those that chose each of the page's columns. The row's own skill has 0 there. */
  taken: number[];
  /** Those that chose a skill with no column on this page. */
  elsewhere: number;
  /** Those that chose no skill, in a skill's row. */
  missed: number;
};

export type HeatMap = {
  runNumber: number;
  finishedAt: Date | null;
  models: string[];
  model: string;
  skills: number;
  queries: number;
  /** How many skills lost some of their queries on this model, or shared them. */
  confused: number;
  /** The skills that took the most of this page's queries. */
  columns: string[];
  items: MapRow[];
  total: number;
  nextCursor: number | null;
};

/** Whether choosing `name` in this row counts in the cell of the skills that have no column. */
export const isElsewhere = (name: string, expected: string, columns: readonly string[]): boolean =>
  name !== expected && name !== NONE && !columns.includes(name);

/** The share of a row's tries that chose anything but the expected skill alone. */
function confusionOf({ expected, queries, tries }: RoutingRow): number {
  const wrong = queries
    .flatMap((query) => query.tries)
    .filter((names) => names.some((name) => name !== expected));
  return wrong.length / tries;
}

/** The skills that took these rows' queries. */
function columnsOf(rows: readonly RoutingRow[]): string[] {
  const takers = rows.map(({ expected, chosen }) =>
    chosen
      .filter(([name]) => isElsewhere(name, expected, []))
      .sort((a, b) => b[1] - a[1] || compareText(a[0], b[0])),
  );
  // Every row's chief taker gets a column before any row's second does.
  const ranked = takers.flatMap((own) => own.map(([name], rank) => ({ name, rank })));
  const byRank = ranked.toSorted((a, b) => a.rank - b.rank).map(({ name }) => name);
  return [...new Set(byRank)].slice(0, MOST_COLUMNS);
}

function mapRow({ expected, queries, tries, chosen }: RoutingRow, columns: readonly string[]): MapRow {
  const counts = new Map(chosen);
  const wrongly = (name: string): number => (name === expected ? 0 : (counts.get(name) ?? 0));
  const elsewhere = queries
    .flatMap((query) => query.tries)
    .filter((names) => names.some((name) => isElsewhere(name, expected, columns)));
  return {
    ...{ expected, tries, queries: queries.filter((query) => query.tries.length > 0).length },
    ...{ right: counts.get(expected) ?? 0, taken: columns.map(wrongly), elsewhere: elsewhere.length },
    missed: wrongly(NONE),
  };
}

function heatMapOf(run: RoutingRun, { model: asked, search, cursor }: View): HeatMap {
  const { model, rows } = routingOn(run, asked);
  const ranked = rows
    .filter(({ tries }) => tries > 0)
    .map((row) => ({ row, confusion: confusionOf(row) }))
    .sort((a, b) => b.confusion - a.confusion || compareText(a.row.expected, b.row.expected));
  const words = search.trim().toLowerCase();
  const isSought = (name: string): boolean => words === "" || (name !== NONE && name.includes(words));
  const matching = ranked
    .map(({ row }) => row)
    .filter(({ expected, chosen }) => isSought(expected) || chosen.some(([name]) => isSought(name)));
  const page = matching.slice(cursor, cursor + PAGE_SIZE);
  const columns = columnsOf(page);
  return {
    ...{
      runNumber: run.number,
      finishedAt: run.finishedAt,
      skills: run.library.length,
      queries: run.queries,
    },
    ...{ model, models: run.models.map((each) => each.model), columns },
    confused: ranked.filter(({ row, confusion }) => confusion > 0 && row.expected !== NONE).length,
    items: page.map((row) => mapRow(row, columns)),
    total: matching.length,
    nextCursor: cursor + PAGE_SIZE < matching.length ? cursor + PAGE_SIZE : null,
  };
}

/** A page of one routing run's heat map, the most confused skills first. */
export async function heatMap(db: Db, actor: Actor, input: z.infer<typeof heatMapSchema>): Promise<HeatMap> {
  return heatMapOf(await findRoutingRun(db, actor.workspaceId, input.runNumber), input);
}

type LibraryRouting = {
  map: HeatMap | null;
  /** The number of a later routing run that a limit or an outage left incomplete. */
  spoiled: number | null;
  /** How the live library differs from the one that was routed, in numbers of skills. */
  drift: { added: number; reworded: number; removed: number };
  /** How many live descriptions were tuned on some of the run's queries. */
  tuned: number;
};

/** The heat map of the latest routing run, with what a reader must know to take it for today's library. */
export async function libraryRouting(db: Db, { workspaceId }: Actor, view: View): Promise<LibraryRouting> {
  const [{ run, spoiled }, all] = await Promise.all([
    latestRouting(db, workspaceId),
    liveSkills(db, workspaceId),
  ]);
  if (!run) return { map: null, spoiled, drift: { added: 0, reworded: 0, removed: 0 }, tuned: 0 };
  const skills = all.filter(({ description }) => description.trim());
  const [offered, live] = [offeredIn(run), new Set(skills.map(keyOfSkill))];
  const routed = skills.filter((skill) => offered.has(keyOfSkill(skill)));
  const same = routed.filter((skill) => offered.get(keyOfSkill(skill)) === skill.description);
  // A link may name a model of an earlier run.
  const model = run.models.find((each) => each.model === view.model)?.model;
  return {
    map: heatMapOf(run, { ...view, model }),
    spoiled,
    drift: {
      added: skills.length - routed.length,
      reworded: routed.length - same.length,
      removed: [...offered.keys()].filter((key) => !live.has(key)).length,
    },
    tuned: (await tunedOn(db, run, same)).size,
  };
}
