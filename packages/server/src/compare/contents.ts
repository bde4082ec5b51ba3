// Reads all that a comparison needs of its runs. Postgres only scans here: joining and grouping a row for each case
// takes it several times as long as it takes this code.

import { type Db, Prisma } from "@whetstone/db";

import { wholePass } from "../planner";
import { trialsSql } from "../runs/settled";
import { type Side, type Sides, usedBy } from "./sides";

const { sql, join } = Prisma;

/** How a trial went. `side` is its run's index, and `model` is a number that one model has on every side. */
export type Outcome = Record<"side" | "model", number> &
  Record<"refused" | "cutOff" | "leftOut" | "limited", boolean> & { score: number | null };

/** A case's trials, as a chain. Cases whose trials went the same way share one, so it need be paired only once. */
export type Trials = { last: Outcome; earlier: Trials | null };

/** The cases, in any side's dataset version, that have one content key. */
export type Content = {
  key: string;
  /** Null when no side's best was tried on it. The rest describes the cases that were tried. */
  trials: Trials | null;
  position: number;
  /** Shared by the baseline's cases that ask the same. Null for a case with no copy. */
  question: string | null;
  /** Whether a model wrote it. */
  drafted: boolean;
  /** Has a bit for each side that trained or selected on it or on a copy, or that has such a run behind it. */
  used: number;
};

export type StoredCase = Pick<Content, "position" | "question" | "drafted" | "used"> & { content: Content };

/** A dataset version's cases by id. */
export type VersionCases = Map<string, StoredCase>;

/** The lists are in step. Few cases have anything for `marked`. */
type VersionColumns = {
  ids: string[];
  keys: string[];
  positions: number[];
  marked: [id: string, question: string | null, drafted: boolean, used: number][];
};

/** An aggregate of these values as JSON. It travels as text, which Prisma does not walk through. */
const listOf = (value: Prisma.Sql, filter = sql`true`): Prisma.Sql =>
  sql`coalesce(array_to_json(array_agg(${value}) FILTER (WHERE ${filter})), '[]')::text`;

async function readVersion(db: Db, sides: Sides, versionId: string): Promise<VersionColumns> {
  const bits = sides.map((side, index) => sql`("inputKey" IN (${usedBy(side)}))::int * ${1 << index}::int`);
  const [row] = await wholePass<[Record<keyof VersionColumns, string>]>(
    db,
    sql`
    SELECT ${listOf(sql`id`)} AS ids, ${listOf(sql`key`)} AS keys, ${listOf(sql`position`)} AS positions,
      ${listOf(sql`json_build_array(id, question, drafted, used)`, sql`question IS NOT NULL OR drafted OR used > 0`)} AS marked
    FROM (
      SELECT "caseId" AS id, "contentKey" AS key, position, question, details ? 'writtenBy' AS drafted,
        ${join(bits, " + ")} AS used
      FROM "Case" WHERE "workspaceId" = ${sides[0].workspaceId} AND "versionId" = ${versionId}
    ) cases`,
  );
  const { parse } = JSON;
  return {
    ids: parse(row.ids),
    keys: parse(row.keys),
    positions: parse(row.positions),
    marked: parse(row.marked),
  };
}

/** `caseIds` has an entry for each trial that went this way. */
type Alike = { outcome: Outcome; caseIds: string[] };

async function readTrials(db: Db, run: Side, side: number): Promise<Alike[]> {
  const rows = await wholePass<(Omit<Outcome, "side" | "model"> & Record<"name" | "caseIds", string>)[]>(
    db,
    sql`
    SELECT * FROM (
      SELECT model AS name, score, refused, "cutOff", "leftOut", work->'limit' IS NOT NULL AS limited,
        ${listOf(sql`"caseId"`)} AS "caseIds"
      FROM (${trialsSql(run, [run.state.best.hash])}) t GROUP BY 1, 2, 3, 4, 5, 6
    ) alike ORDER BY 1, 2, 3, 4, 5, 6`,
  );
  return rows.map(({ name, caseIds, ...rest }) => ({
    outcome: { ...rest, side, model: run.modelSlots[run.config.targets.indexOf(name)] ?? -1 },
    caseIds: JSON.parse(caseIds),
  }));
}

/** Adds the contents that are new to `contents`. */
function casesOf(
  { ids, keys, positions, marked }: VersionColumns,
  contents: Map<string, Content>,
): VersionCases {
  const cases: VersionCases = new Map();
  ids.forEach((id, index) => {
    const [key, position] = [keys[index] as string, positions[index] as number];
    const content = contents.get(key) ?? {
      key,
      trials: null,
      position,
      question: null,
      drafted: false,
      used: 0,
    };
    contents.set(key, content);
    cases.set(id, { content, position, question: null, drafted: false, used: 0 });
  });
  for (const [id, question, drafted, used] of marked)
    Object.assign(cases.get(id) ?? {}, { question, drafted, used });
  return cases;
}

function addTrials({ outcome, caseIds }: Alike, cases: VersionCases): void {
  const longer = new Map<Trials | null, Trials>();
  for (const caseId of caseIds) {
    const tried = cases.get(caseId);
    // A query that was taken from a rival is in no dataset version.
    if (!tried) continue;
    const { content, position, question } = tried;
    const earlier = content.trials;
    content.trials = longer.get(earlier) ?? { last: outcome, earlier };
    longer.set(earlier, content.trials);
    content.position = earlier ? Math.min(content.position, position) : position;
    content.drafted ||= tried.drafted;
    content.used |= tried.used;
    if (outcome.side === 0) content.question ??= question;
  }
}

/** Gives each content of the sides' dataset versions with its trials, and the cases of each side's version. */
export async function readContents(
  db: Db,
  sides: Sides,
): Promise<{ contents: Content[]; versions: VersionCases[] }> {
  const contents = new Map<string, Content>();
  const reading = new Map<string, Promise<VersionCases>>();
  const read = await Promise.all(
    sides.map((side, index) => {
      const id = side.datasetVersionId;
      const cases =
        reading.get(id) ?? readVersion(db, sides, id).then((columns) => casesOf(columns, contents));
      reading.set(id, cases);
      return Promise.all([cases, readTrials(db, side, index)]);
    }),
  );
  for (const [cases, trials] of read) for (const alike of trials) addTrials(alike, cases);
  return { contents: [...contents.values()], versions: read.map(([cases]) => cases) };
}
