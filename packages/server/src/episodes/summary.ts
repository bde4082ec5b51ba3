import { type EpisodeLimit, LIMIT_NAMES } from "@whetstone/core";
import { type Db, Prisma } from "@whetstone/db";
import { SKILL_FILE } from "@whetstone/formats/package";

import { wholePass } from "../planner";
import { findCandidate } from "../runs/detail";
import type { FoundRun } from "../runs/find";
import { trialsSql } from "../runs/settled";
import { type Effort, effortOf } from "./effort";
import { folderOf } from "./folder";
import { type LeftOut, leftOutOf } from "./left-out";

const { sql } = Prisma;

const MOST_NAMED = 8;

/** How many judged episodes something is true of, among those that passed and those that failed. */
type Tally = { passed: number; failed: number };

/** `callKey` is one of those episodes, and a failed one if there is any. */
type Named = Tally & { name: string; callKey: string };

type VersionSummary = Tally & {
  candidate: number;
  /** Null until a case is judged for every version of the summary. */
  effort: Omit<Effort, "hash"> | null;
  /** Every file that the agent had, with the episodes that read it. SKILL.md is first. */
  files: (Tally & { path: string })[];
  /** The limits that ended episodes. */
  limits: Named[];
  /** The programs that the agent looked for in vain, and the scored checks that failed. The commonest are first. */
  missing: Named[];
  failedChecks: Named[];
};

type WorkOverview = {
  /** The original, and then the best version when that is another. */
  versions: VersionSummary[];
  leftOut: LeftOut;
};

/** The names that each kind of tally takes from a trial `t`, as a JSON list. */
const NAMES = {
  all: sql`'[""]'::jsonb`,
  read: sql`t.work->'read'`,
  missing: sql`t.work->'missing'`,
  limit: sql`jsonb_path_query_array(t.work, '$.limit')`,
  check: sql`jsonb_path_query_array(t.checks, '$[*] ? (@.passed == false && !exists(@.unscored)).name')`,
};

type Row = Named & { kind: keyof typeof NAMES };

function talliesOf(db: Db, run: FoundRun, hash: string): Promise<Row[]> {
  const named = Object.entries(NAMES).map(
    ([kind, names]) => sql`SELECT DISTINCT ${kind}::text AS kind, name, t."callKey", t.score
      FROM judged t, jsonb_array_elements_text(${names}) name`,
  );
  return wholePass(
    db,
    sql`
    WITH judged AS (SELECT * FROM (${trialsSql(run, [hash])}) t WHERE score IS NOT NULL AND work->>'turns' IS NOT NULL)
    SELECT kind, name, (count(*) FILTER (WHERE score = 1))::int AS passed, (count(*) FILTER (WHERE score < 1))::int AS failed,
      (array_agg("callKey" ORDER BY score, "callKey"))[1] AS "callKey"
    FROM (${Prisma.join(named, " UNION ALL ")}) named GROUP BY kind, name ORDER BY count(*) DESC, name`,
  );
}

async function summarize(
  db: Db,
  run: FoundRun,
  candidate: number,
  efforts: readonly Effort[],
): Promise<VersionSummary> {
  const { hash, documents } = await findCandidate(db, run, candidate);
  const [rows, folder] = await Promise.all([talliesOf(db, run, hash), folderOf(db, run, candidate)]);
  const ofKind = (wanted: Row["kind"]): Named[] =>
    rows.flatMap(({ kind, ...named }) => (kind === wanted ? named : []));
  const tallyOf = (named: Named | undefined): Tally => ({
    passed: named?.passed ?? 0,
    failed: named?.failed ?? 0,
  });
  const reads = new Map(ofKind("read").map((named) => [named.name, named]));
  const others = new Set([
    ...(folder?.entries ?? []).map(({ path }) => path),
    ...Object.keys(documents.files ?? {}),
  ]);
  const paths = folder ? [SKILL_FILE, ...[...others].sort()] : [];
  const effort = efforts.find((each) => each.hash === hash);
  return {
    candidate,
    ...tallyOf(ofKind("all")[0]),
    effort: effort ? { cases: effort.cases, turns: effort.turns, tokens: effort.tokens } : null,
    files: paths.map((path) => ({ path, ...tallyOf(reads.get(path)) })),
    limits: ofKind("limit").map((named) => ({ ...named, name: LIMIT_NAMES[named.name as EpisodeLimit] })),
    missing: ofKind("missing").slice(0, MOST_NAMED),
    failedChecks: ofKind("check").slice(0, MOST_NAMED),
  };
}

/** How the agent worked in a run, from the facts that each trial keeps. No episode is opened. */
export async function overviewOf(db: Db, run: FoundRun): Promise<WorkOverview> {
  const { original, best } = run.state;
  const sides = best.hash === original.hash ? [original] : [original, best];
  const efforts = await effortOf(
    db,
    run,
    sides.map(({ hash }) => hash),
  );
  return {
    versions: await Promise.all(sides.map(({ candidate }) => summarize(db, run, candidate, efforts))),
    leftOut: await leftOutOf(db, run),
  };
}
