import type { Answer, CaseKind, CaseUse, Harness, Paired, Verdict } from "@whetstone/core";
import { gateUse } from "@whetstone/core/result";
import { isEarlier } from "@whetstone/core/rules";
import { type Db, Prisma, type RunStatus } from "@whetstone/db";
import { rememberedRows } from "../../remembered";
import { type FoundRun, stampOf } from "../../runs/find";
import { openingsOf } from "../../runs/openings";
import { BROKEN, FIXED, pairsSql } from "../../runs/pairs";
import { caseTable } from "../../runs/rival-cases";
import { readStored } from "../../runs/stored";
import type { FileEntry } from "../../skills/files";
import { changedForAgent } from "../changed-files";
import type { FoundReview } from "../find";
import { hashesInAnyRun, hashesInRun, withheldIn } from "../run-hashes";

import { chosenByRun } from "./chosen-by";

const BROKEN_LISTED = 20;
const INPUT_CHARS = 200;

type Measurement = {
  runNumber: number;
  status: RunStatus;
  kind: CaseKind;
  /** Decisions that were stored before there were agents lack it. */
  harness?: Harness;
  /** The version of the grading rules that its verdict comes from. */
  rules: number;
  /** False for a run that measured two versions. */
  optimized: boolean;
  dataset: { name: string; version: number };
  targets: string[];
  /** Null unless the run has ended, and its verdict is on this very text. */
  verdict: Verdict | null;
  paired: Paired | null;
  /** Only for a run that claims to be no worse: the loss that it must rule out. */
  margin?: number;
  /** Only for a finished run that measured the two texts, with its counts of broken and fixed cases. */
  onTheseCases?: { answer: Answer | null; broken: number; fixed: number };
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
   * Runs that covered more of the changed files come first. Without one, it is the latest that found the text worse under earlier rules.
   */
  decisive: (Measurement & { openedBefore: number | null }) | null;
  /** A run that measured each edit on the decisive run's cases, after which the text was changed. */
  chosenBy?: number | null;
  /** The changed files beside SKILL.md that the decisive run's agent was given. */
  covered: string[];
  /** Those of them that are in the text, and that none of its episodes read or ran. */
  neverRead: string[];
  regressions: Regressions | null;
};

/** Where a run shows which cases this very text breaks. A verdict from folds tried it on no case but the sealed ones. */
function usesToSearch(run: FoundRun, { paired, optimized }: Measurement): CaseUse[] {
  if (!paired || !optimized) return [gateUse(run)];
  return paired.folds ? ["sealed", gateUse(run)] : ["sealed"];
}

async function regressionsIn(
  db: Db,
  run: FoundRun,
  hashes: string[],
  use: CaseUse,
): Promise<Regressions | null> {
  const { id: runId, workspaceId } = run;
  const candidate = await db.candidate.findFirst({
    where: { workspaceId, runId, hash: { in: hashes } },
    orderBy: { kept: "desc" },
    select: { number: true, hash: true },
  });
  if (!candidate) return null;
  const [counts] = await rememberedRows<Pick<Regressions, "cases" | "fixed" | "broken" | "listed">[]>(
    db,
    stampOf(run),
    Prisma.sql`
    SELECT count(*)::int AS cases, (count(*) FILTER (WHERE ${FIXED}))::int AS fixed,
      (count(*) FILTER (WHERE ${BROKEN}))::int AS broken,
      coalesce(to_jsonb((array_agg(jsonb_build_object('id', c."caseId", 'input', left(c.input, ${INPUT_CHARS}::int))
        ORDER BY c.position) FILTER (WHERE ${BROKEN}))[:${BROKEN_LISTED}::int]), '[]') AS listed
    FROM (${pairsSql(run, candidate.hash)}) pair
    JOIN "RunCase" rc ON rc."runId" = ${runId} AND rc."caseId" = pair."caseId" AND rc.use = ${use}
    JOIN ${caseTable(run)} c ON c."versionId" = ${run.datasetVersionId} AND c."caseId" = pair."caseId"`,
  );
  if (!counts?.cases) return null;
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

function coveredBy(review: FoundReview, { config }: FoundRun): string[] {
  if (config.harness !== "agent") return [];
  const withheld = withheldIn(config);
  return changedForAgent(review).filter((path) => !withheld.some((file) => file.path === path));
}

async function neverReadIn(
  db: Db,
  run: FoundRun,
  files: readonly FileEntry[],
  covered: string[],
): Promise<string[]> {
  if (covered.length === 0) return [];
  const read = await rememberedRows<{ path: string }[]>(
    db,
    stampOf(run),
    Prisma.sql`
    SELECT DISTINCT jsonb_array_elements_text(work->'read') AS path FROM "Trial"
    WHERE "workspaceId" = ${run.workspaceId} AND "runId" = ${run.id} AND "documentsHash" = ${run.state.best.hash}`,
  );
  const unread = new Set(files.map(({ path }) => path));
  for (const { path } of read) unread.delete(path);
  return covered.filter((path) => unread.has(path));
}

/** The runs that tried the text under review against its base. Any other run says nothing about this change. */
export async function evidenceFor(db: Db, review: FoundReview): Promise<Evidence> {
  const { workspaceId, skillId, runId } = review;
  const { base, text } = await hashesInAnyRun(db, review);
  if (text.length === 0) return { runs: [], decisive: null, covered: [], neverRead: [], regressions: null };
  const withHash = (side: "original" | "best", hashes: string[]): Prisma.RunWhereInput[] =>
    hashes.map((hash) => ({ state: { path: [side, "hash"], equals: hash } }));
  const asCandidate = { id: runId ?? "", candidates: { some: { hash: { in: text } } } };
  const rows = await db.run.findMany({
    where: {
      workspaceId,
      skillVersion: { skillId },
      AND: [{ OR: withHash("original", base) }, { OR: [...withHash("best", text), asCandidate] }],
    },
    include: { datasetVersion: { select: { number: true, dataset: { select: { id: true, name: true } } } } },
    orderBy: { number: "desc" },
  });
  const runs = rows.map(readStored);
  const found: { run: (typeof runs)[number]; hashes: string[]; measurement: Measurement }[] = [];
  for (const run of runs) {
    const { number, status, config, state, datasetVersion } = run;
    const own = await hashesInRun(db, review, withheldIn(config));
    const isBest = own.text.includes(state.best.hash);
    if (!own.base.includes(state.original.hash) || !(isBest || run.id === runId)) continue;
    const final = status === "done" && isBest;
    const tested = final ? state.onTheseCases : undefined;
    const measurement: Measurement = {
      runNumber: number,
      status,
      kind: config.kind,
      harness: config.harness,
      rules: run.rules,
      optimized: config.method !== null,
      dataset: { name: datasetVersion.dataset.name, version: datasetVersion.number },
      targets: config.targets,
      verdict: final ? state.verdict : null,
      paired: final ? state.paired : null,
      ...(config.claim === "no_worse" && { margin: config.margin }),
      ...(tested && {
        onTheseCases: { answer: tested.answer, broken: tested.broken.length, fixed: tested.fixed.length },
      }),
    };
    found.push({ run, hashes: own.text, measurement });
  }
  // Earlier rules left silent answers out, counted every copy of a question, and sealed copies of training cases.
  // So they could see a gain where there was none. What they found can count against a text, and never for it.
  const decided = found.filter(({ measurement: { paired, rules } }) => paired !== null && !isEarlier(rules));
  // A later run that could see fewer of the changed files does not replace the verdict of one that saw more.
  const decisive =
    decided.toSorted((a, b) => coveredBy(review, b.run).length - coveredBy(review, a.run).length)[0] ??
    found.find(({ measurement }) => measurement.verdict === "worse");
  const regressions: Regressions[] = [];
  for (const { run, hashes, measurement } of found.filter((each) => each.run.status === "done")) {
    for (const use of usesToSearch(run, measurement)) {
      const own = await regressionsIn(db, run, hashes, use);
      if (own) regressions.push(own);
    }
  }
  const covered = decisive ? coveredBy(review, decisive.run) : [];
  const openings =
    decisive?.run.openedSealed &&
    (await openingsOf(db, decisive.run, decisive.run.datasetVersion.dataset.id));
  return {
    runs: found.map(({ measurement }) => measurement),
    decisive: decisive ? { ...decisive.measurement, openedBefore: openings ? openings.before : null } : null,
    chosenBy: decisive && (await chosenByRun(db, review, decisive.run)),
    covered,
    neverRead: decisive ? await neverReadIn(db, decisive.run, review.files, covered) : [],
    regressions: mostTelling(regressions),
  };
}
