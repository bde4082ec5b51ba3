import type { ListedSkill } from "@whetstone/core";
import {
  matrixKey,
  type PlacedQuery,
  placeQueries,
  queryOfCase,
  routingBySkill,
  routingTries,
} from "@whetstone/core/routing";
import { type Db, Prisma, queryDirect, type Run } from "@whetstone/db";

import { ConflictError, NotFoundError } from "../errors";
import { remembered } from "../remembered";
import { readPlanned, type StoredRun } from "../runs/stored";
import { storedTrials } from "./stored-trials";

const COLUMNS = {
  ...{ id: true, workspaceId: true, number: true, status: true, fence: true, rules: true },
  ...{ datasetVersionId: true, finishedAt: true },
} as const;

type Columns = Pick<Run, keyof typeof COLUMNS>;

/** The queries that expect one skill, or none, as one model routed them. Names are the keys of core's matrix. */
export type RoutingRow = {
  expected: string;
  queries: PlacedQuery[];
  /** The tries that count in the row, and how many of them chose each skill or none. */
  tries: number;
  chosen: [name: string, tries: number][];
};

type ModelRouting = {
  model: string;
  rows: RoutingRow[];
  falseTriggers: [name: string, tries: number][];
};

type Routed = {
  library: readonly ListedSkill[];
  connections: StoredRun["models"];
  queries: number;
  repeats: number;
  models: ModelRouting[];
};

/** A routing run that finished with all its queries asked. */
export type RoutingRun = Columns & Routed;

/** An SQL condition on the run `r`. */
const IS_WHOLE = Prisma.sql`(r."scoreMean" IS NOT NULL AND r.state->>'stop' = 'measured')`;

export function countChoices(queries: readonly PlacedQuery[]): Pick<RoutingRow, "tries" | "chosen"> {
  const tries = queries.flatMap((query) => query.tries);
  const counts = new Map<string, number>();
  for (const name of tries.flat()) counts.set(name, (counts.get(name) ?? 0) + 1);
  return { tries: tries.length, chosen: [...counts] };
}

async function readRouting(db: Db, { id, workspaceId, datasetVersionId }: Columns): Promise<Routed> {
  const [stored] = await db.$queryRaw<Pick<Run, "config" | "plan" | "models">[]>`
    SELECT config, plan, models FROM "Run" r
    WHERE "workspaceId" = ${workspaceId} AND id = ${id} AND status = 'done' AND config ? 'routes' AND ${IS_WHOLE}`;
  if (!stored) throw new ConflictError("Only a routing run that asked all its queries has a heat map.");
  const { rivals: library, targets, repeats } = readPlanned(stored).config;
  const cases = await queryDirect<{ id: string; tags: string[] }>(
    db,
    Prisma.sql`
    SELECT "caseId" AS id, coalesce(details->'tags', '[]') AS tags FROM "Case"
    WHERE "workspaceId" = ${workspaceId} AND "versionId" = ${datasetVersionId} ORDER BY position`,
  );
  const tries = routingTries(await storedTrials(db, workspaceId, [id]), true);
  // A run leaves out the dataset's sealed cases.
  const asked = new Set(tries.map(({ queryId }) => queryId));
  const queries = cases
    .filter((each) => asked.has(each.id))
    .map((each) => queryOfCase({ ...each, input: "" }));
  const models = targets.map((model): ModelRouting => {
    const own = tries.filter((each) => each.model === model);
    const figuresOf = routingBySkill(queries, own);
    return {
      model,
      rows: placeQueries(queries, own).map((row) => ({ ...row, ...countChoices(row.queries) })),
      falseTriggers: library.map(({ name }) => [matrixKey(name), figuresOf(name).falseTriggers]),
    };
  });
  return {
    library,
    connections: stored.models as StoredRun["models"],
    queries: queries.length,
    repeats,
    models,
  };
}

export async function findRoutingRun(db: Db, workspaceId: string, number: number): Promise<RoutingRun> {
  const run = await db.run.findFirst({ where: { workspaceId, number }, select: COLUMNS });
  if (!run) throw new NotFoundError("run");
  return { ...run, ...(await remembered(run.fence, ["routing", run.id], () => readRouting(db, run))) };
}

/**
 * The latest routing run that asked all its queries, and the number of a later one that a limit or an outage spoiled.
 * A batch's run comes before any other, since a pull request's check may ask only some queries, of skills that are not live.
 */
export async function latestRouting(
  db: Db,
  workspaceId: string,
): Promise<{ run: RoutingRun | null; spoiled: number | null }> {
  // The offset keeps the subquery apart, so that the JSON of each run is read only until one is found.
  const latest = async (condition: Prisma.Sql): Promise<{ number: number; isWhole: boolean } | undefined> => {
    const rows = await db.$queryRaw<{ number: number; isWhole: boolean }[]>`
      SELECT number, ${IS_WHOLE} AS "isWhole" FROM (
        SELECT id, number, config, state, "scoreMean" FROM "Run"
        WHERE "workspaceId" = ${workspaceId} AND status = 'done' AND method IS NULL AND score->'original' ? 'queries'
        ORDER BY number DESC OFFSET 0) r
      WHERE config ? 'routes' AND ${condition} ORDER BY number DESC LIMIT 1`;
    return rows[0];
  };
  const inBatch = Prisma.sql`EXISTS (SELECT FROM "BatchPart" p WHERE p."runId" = r.id)`;
  const ofBatch = await latest(Prisma.sql`${inBatch} AND ${IS_WHOLE}`);
  const last = await latest(ofBatch ? inBatch : Prisma.sql`true`);
  const whole = ofBatch ?? (last?.isWhole === false ? await latest(IS_WHOLE) : last);
  return {
    run: whole ? await findRoutingRun(db, workspaceId, whole.number) : null,
    spoiled: last?.isWhole === false ? last.number : null,
  };
}

export function routingOn({ models }: RoutingRun, model: string | undefined): ModelRouting {
  const found = model === undefined ? models[0] : models.find((each) => each.model === model);
  if (!found) throw new NotFoundError("model");
  return found;
}
