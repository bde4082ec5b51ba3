// Reads all that a comparison needs of its runs. Postgres only sorts each run's trials by how they went: grouping them
// by case takes it several times as long as it takes this code.

import { type Db, Prisma, queryDirect } from "@whetstone/db";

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
  /** Null until `readKeys`, where no other case can have the same content. Keys are most of what there is to read. */
  key: string | null;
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

/** A case that has more to it than its position, or that may have the same content as another. */
type MarkedCase = Pick<Content, "key" | "position" | "question" | "drafted" | "used"> & { id: string };

/** A dataset version's cases by position. When the sides have several versions, every case is here with its id. */
export type VersionCases = { content: Content; marks?: MarkedCase }[];

/** An aggregate of these values as JSON. It travels as text, which Prisma does not walk through. */
const listOf = (value: Prisma.Sql): Prisma.Sql =>
  sql`coalesce(array_to_json(array_agg(${value})), '[]')::text`;

async function readMarked(db: Db, sides: Sides, versionId: string): Promise<MarkedCase[]> {
  const bits = sides.map((side, index) => sql`("inputKey" IN (${usedBy(side)}))::int * ${1 << index}::int`);
  // Within one version, cases that have the same content also share a question.
  const isOnlyVersion = sides.every(({ datasetVersionId }) => datasetVersionId === versionId);
  const mayRepeat = isOnlyVersion ? sql`question IS NOT NULL` : sql`true`;
  // With `OFFSET 0`, Postgres computes `used` once for each case, though it is named twice.
  const [{ marked }] = await wholePass<[{ marked: string }]>(
    db,
    sql`
    SELECT ${listOf(sql`cases`)} AS marked FROM (
      SELECT "caseId" AS id, CASE WHEN ${mayRepeat} THEN "contentKey" END AS key, position, question,
        details ? 'writtenBy' AS drafted, ${join(bits, " + ")} AS used
      FROM "Case" WHERE "workspaceId" = ${sides[0].workspaceId} AND "versionId" = ${versionId} OFFSET 0
    ) cases WHERE key IS NOT NULL OR drafted OR used > 0`,
  );
  return JSON.parse(marked);
}

/** `positions` has the case of each trial that went this way. */
type Alike = { outcome: Outcome; positions: number[] };

async function readTrials(db: Db, run: Side, side: number): Promise<Alike[]> {
  const rows = await wholePass<(Omit<Outcome, "side" | "model"> & Record<"name" | "positions", string>)[]>(
    db,
    sql`
    SELECT t.model AS name, t.score, t.refused, t."cutOff", t."leftOut", t.work->'limit' IS NOT NULL AS limited,
      ${listOf(sql`c.position`)} AS positions
    FROM (${trialsSql(run, [run.state.best.hash])}) t
    JOIN "Case" c ON c."versionId" = ${run.datasetVersionId} AND c."caseId" = t."caseId"
    GROUP BY 1, 2, 3, 4, 5, 6 ORDER BY 1, 2, 3, 4, 5, 6`,
  );
  return rows.map(({ name, positions, ...rest }) => ({
    outcome: { ...rest, side, model: run.modelSlots[run.config.targets.indexOf(name)] ?? -1 },
    positions: JSON.parse(positions),
  }));
}

/** Each content that has been found, and those that have a key by that key. */
type Found = { all: Content[]; byKey: Map<string, Content> };

function contentOf(key: string | null, position: number, { all, byKey }: Found): Content {
  const known = key === null ? undefined : byKey.get(key);
  if (known) return known;
  const content = { key, trials: null, position, question: null, drafted: false, used: 0 };
  all.push(content);
  if (key !== null) byKey.set(key, content);
  return content;
}

function casesOf(marked: readonly MarkedCase[], found: Found): VersionCases {
  const cases: VersionCases = [];
  for (const marks of marked)
    cases[marks.position] = { content: contentOf(marks.key, marks.position, found), marks };
  return cases;
}

function addTrials({ outcome, positions }: Alike, cases: VersionCases, found: Found): void {
  const longer = new Map<Trials | null, Trials>();
  for (const position of positions) {
    cases[position] ??= { content: contentOf(null, position, found) };
    const { content, marks } = cases[position];
    const earlier = content.trials;
    if (!longer.has(earlier)) longer.set(earlier, { last: outcome, earlier });
    content.trials = longer.get(earlier) ?? null;
    content.position = earlier ? Math.min(content.position, position) : position;
    if (!marks) continue;
    content.drafted ||= marks.drafted;
    content.used |= marks.used;
    if (outcome.side === 0) content.question ??= marks.question;
  }
}

/** Gives each content of the sides' dataset versions with its trials, and the cases of each side's version. */
export async function readContents(
  db: Db,
  sides: Sides,
): Promise<{ contents: Content[]; versions: VersionCases[] }> {
  const found: Found = { all: [], byKey: new Map() };
  const reading = new Map<string, Promise<VersionCases>>();
  const read = await Promise.all(
    sides.map((side, index) => {
      const id = side.datasetVersionId;
      const cases = reading.get(id) ?? readMarked(db, sides, id).then((marked) => casesOf(marked, found));
      reading.set(id, cases);
      return Promise.all([cases, readTrials(db, side, index)]);
    }),
  );
  for (const [cases, trials] of read) for (const alike of trials) addTrials(alike, cases, found);
  return { contents: found.all, versions: read.map(([cases]) => cases) };
}

/** Gives those of these contents that have no key theirs. */
export async function readKeys(
  db: Db,
  [{ workspaceId, datasetVersionId }]: Sides,
  contents: Content[],
): Promise<void> {
  const lacking = new Map(contents.filter(({ key }) => key === null).map((each) => [each.position, each]));
  const rows = await queryDirect<{ position: number; key: string }>(
    db,
    sql`SELECT position, "contentKey" AS key FROM "Case"
    WHERE "workspaceId" = ${workspaceId} AND "versionId" = ${datasetVersionId} AND position = ANY (${[...lacking.keys()]}::int[])`,
  );
  for (const { position, key } of rows) Object.assign(lacking.get(position) ?? {}, { key });
}
