import type { CaseKind, CaseUse, Paired, Verdict } from "@whetstone/core";
import { gateUse } from "@whetstone/core/result";
import { isEarlier } from "@whetstone/core/rules";
import { type Db, Prisma, type RunStatus } from "@whetstone/db";

import { rememberedRows } from "../../remembered";
import { type FoundRun, stampOf } from "../../runs/find";
import { openingsOf } from "../../runs/openings";
import { BROKEN, FIXED, pairsSql } from "../../runs/pairs";
import { readStored } from "../../runs/stored";
import { documentsHashOf } from "../../skills/documents";
import type { FoundReview } from "../find";

const BROKEN_LISTED = 20;
const INPUT_CHARS = 200;

type Measurement = {
  runNumber: number;
  status: RunStatus;
  kind: CaseKind;
  /** The version of the grading rules that its verdict comes from. */
  rules: number;
  /** False for a run that measured two versions. */
  optimized: boolean;
  dataset: { name: string; version: number };
  targets: string[];
  /** Null unless the run has ended, and its verdict is on this very text. */
  verdict: Verdict | null;
  paired: Paired | null;
};

type Regressions = {
  runNumber: number;
  rules: number;
  candidate: number;
  use: CaseUse;
  cases: number;
  fixed: number;
  broken: number;
  listed: { id: string; input: string }[];
};

export type Evidence = {
  /** Newest first. */
  runs: Measurement[];
  /**
   * The latest run with a verdict under today's rules, and how many runs had opened its sealed cases before it.
   * Without one, it is the latest that found the text worse under earlier rules.
   */
  decisive: (Measurement & { openedBefore: number | null }) | null;
  regressions: Regressions | null;
};

async function regressionsIn(
  db: Db,
  run: FoundRun,
  hash: string,
  hasVerdict: boolean,
): Promise<Regressions | null> {
  const { id: runId, workspaceId } = run;
  const candidate = await db.candidate.findFirst({
    where: { workspaceId, runId, hash },
    orderBy: { kept: "desc" },
    select: { number: true },
  });
  const use = hasVerdict && run.method !== null ? "sealed" : gateUse(run);
  const [counts] = await rememberedRows<Pick<Regressions, "cases" | "fixed" | "broken" | "listed">[]>(
    db,
    stampOf(run),
    Prisma.sql`
    SELECT count(*)::int AS cases, (count(*) FILTER (WHERE ${FIXED}))::int AS fixed,
      (count(*) FILTER (WHERE ${BROKEN}))::int AS broken,
      coalesce(to_jsonb((array_agg(jsonb_build_object('id', c."caseId", 'input', left(c.input, ${INPUT_CHARS}::int))
        ORDER BY c.position) FILTER (WHERE ${BROKEN}))[:${BROKEN_LISTED}::int]), '[]') AS listed
    FROM (${pairsSql(run, hash)}) pair
    JOIN "RunCase" rc ON rc."runId" = ${runId} AND rc."caseId" = pair."caseId" AND rc.use = ${use}
    JOIN "Case" c ON c."versionId" = ${run.datasetVersionId} AND c."caseId" = pair."caseId"`,
  );
  if (!candidate || !counts?.cases) return null;
  return { runNumber: run.number, rules: run.rules, candidate: candidate.number, use, ...counts };
}

/**
 * Picks the run with the most broken cases, so that measuring again on other cases cannot hide any. A tie goes to the
 * first. A run under earlier rules is picked only if it has broken cases and no run under today's rules has.
 */
function mostTelling(all: readonly Regressions[]): Regressions | null {
  const sorted = all.toSorted((a, b) => b.broken - a.broken);
  const today = sorted.find(({ rules }) => !isEarlier(rules)) ?? null;
  return today?.broken ? today : (sorted.find(({ broken }) => broken > 0) ?? today);
}

/** The runs that tried the text under review against its base. Any other run says nothing about this change. */
export async function evidenceFor(db: Db, review: FoundReview): Promise<Evidence> {
  const { workspaceId, skillId, documentsHash, runId } = review;
  const baseHash = documentsHashOf(review.base);
  if (baseHash === documentsHash) return { runs: [], decisive: null, regressions: null };
  const asCandidate = { id: runId ?? "", candidates: { some: { hash: documentsHash } } };
  const rows = await db.run.findMany({
    where: {
      workspaceId,
      skillVersion: { skillId },
      state: { path: ["original", "hash"], equals: baseHash },
      OR: [{ state: { path: ["best", "hash"], equals: documentsHash } }, asCandidate],
    },
    include: { datasetVersion: { select: { number: true, dataset: { select: { id: true, name: true } } } } },
    orderBy: { number: "desc" },
  });
  const found = rows.map(readStored).map((run) => {
    const { number, status, config, state, datasetVersion } = run;
    const final = status === "done" && state.best.hash === documentsHash;
    const measurement: Measurement = {
      runNumber: number,
      status,
      kind: config.kind,
      rules: run.rules,
      optimized: config.method !== null,
      dataset: { name: datasetVersion.dataset.name, version: datasetVersion.number },
      targets: config.targets,
      verdict: final ? state.verdict : null,
      paired: final ? state.paired : null,
    };
    return { run, measurement };
  });
  // Earlier rules left silent answers out, counted every copy of a question, and sealed copies of training cases.
  // So they could see a gain where there was none. What they found can count against a text, and never for it.
  const decisive =
    found.find(({ measurement: { paired, rules } }) => paired !== null && !isEarlier(rules)) ??
    found.find(({ measurement }) => measurement.verdict === "worse");
  const regressions: Regressions[] = [];
  for (const { run, measurement } of found.filter((each) => each.run.status === "done")) {
    const own = await regressionsIn(db, run, documentsHash, measurement.paired !== null);
    if (own) regressions.push(own);
  }
  const openings =
    decisive?.run.openedSealed &&
    (await openingsOf(db, decisive.run, decisive.run.datasetVersion.dataset.id));
  return {
    runs: found.map(({ measurement }) => measurement),
    decisive: decisive ? { ...decisive.measurement, openedBefore: openings ? openings.before : null } : null,
    regressions: mostTelling(regressions),
  };
}
