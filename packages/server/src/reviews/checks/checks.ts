import { excerpt, hashOf, type Verdict } from "@whetstone/core";
import { isClaimMet, type RemovedSection } from "@whetstone/core/result";
import type { Db, Decision } from "@whetstone/db";
import { isTestable } from "../changed-files";
import type { FoundReview } from "../find";
import type { Draft } from "../model/draft";
import { type Coverage, coverageOf } from "./coverage";
import { type Evidence, evidenceFor } from "./evidence";
import { withKeptCopies } from "./kept-copies";
import { precedentsOf } from "./precedents";
import { protectionOf } from "./protection";
import { rulesRemovedBy } from "./rules";
import { type Scan, scanCases } from "./scan-cases";
import { sectionsRemovedBy } from "./sections";
import { type TheseCasesCheck, theseCasesCheck } from "./these-cases";

export const CHECK_NAMES = [
  "verdict",
  "theseCases",
  "regressions",
  "protection",
  "removedRules",
  "copiedText",
  "base",
] as const;
export type CheckName = (typeof CHECK_NAMES)[number];

/** Every box that an approver may have to tick: the checks, changed scripts, hidden edits, and others' requests for changes. */
export const TICK_NAMES = [...CHECK_NAMES, "scripts", "folded", "requests"] as const;
export type TickName = (typeof TICK_NAMES)[number];

/** A `warning` needs the approver's tick. `unknown` means that there was no data to check. */
type CheckState = "passed" | "unknown" | "warning" | "blocked";

type Stated<Details> = { state: CheckState } & Details;

/** A decision stores the checks as the reviewer saw them, so older stored shapes must stay readable. */
export type Checks = {
  verdict: Stated<
    Pick<Evidence, "runs" | "decisive"> & Pick<Coverage, "caveats"> & Partial<Coverage> & { verdict: Verdict }
  >;
  /** Absent until a run has measured the two texts. */
  theseCases?: TheseCasesCheck;
  regressions: Stated<{ found: Evidence["regressions"] }>;
  protection: Stated<{ sections: number; touched: string[] }>;
  /** `sections` are the whole sections that a run removed. It is left out when there are none. */
  removedRules: Stated<{ count: number; rules: string[]; sections?: RemovedSection[] }>;
  copiedText: Stated<Scan>;
  /** `owed`: the base has moved, and no run has compared the text with it yet. */
  base: Stated<{ base: number; live: number; owed: boolean }>;
};

const LISTED = 50;
const LISTED_CHARS = 400;

const listed = (texts: string[]): string[] =>
  texts.slice(0, LISTED).map((text) => excerpt(text, LISTED_CHARS));

function verdictCheck({ cards }: Draft, { runs, decisive }: Evidence, coverage: Coverage): Checks["verdict"] {
  if (!cards.some(({ ticked }) => ticked)) {
    return { state: "blocked", verdict: "unchanged", runs, decisive, caveats: [] };
  }
  const verdict = decisive?.verdict ?? "untested";
  const state = isClaimMet(verdict) && coverage.caveats.length === 0 ? "passed" : "warning";
  return { state, verdict, runs, decisive, ...coverage };
}

export async function runChecks(db: Db, review: FoundReview, draft: Draft): Promise<Checks> {
  const { workspaceId, base, skill } = review;
  const [evidence, precedents, scan, live] = await Promise.all([
    evidenceFor(db, review),
    precedentsOf(db, review),
    scanCases(db, review, draft).then((found) => withKeptCopies(db, review, draft, found)),
    db.skillVersion.findFirstOrThrow({
      where: { workspaceId, id: skill.liveVersionId ?? "" },
      select: { number: true },
    }),
  ]);
  const { regressions: found, runs } = evidence;
  const { sections, touched, onlyLifted } = protectionOf(draft.base, draft.text);
  const rules = rulesRemovedBy(review, draft);
  const removed = await sectionsRemovedBy(db, review);
  const coverage = coverageOf(review, evidence);
  const owed = review.moved && isTestable(review) && runs.every(({ verdict }) => verdict === null);
  const searched = scan.cases > 0 && !scan.unread?.length;
  const theseCases = theseCasesCheck(evidence);
  return {
    verdict: verdictCheck(draft, evidence, {
      ...coverage,
      caveats: [...listed(precedents), ...coverage.caveats],
    }),
    ...(theseCases && { theseCases }),
    regressions: { state: !found ? "unknown" : found.broken > 0 ? "warning" : "passed", found },
    protection: {
      state: touched.length === 0 ? "passed" : onlyLifted ? "warning" : "blocked",
      sections,
      touched: listed(touched),
    },
    removedRules: {
      state: rules.length + removed.length > 0 ? "warning" : "passed",
      count: rules.length,
      rules: listed(rules),
      ...(removed.length > 0 && { sections: removed }),
    },
    copiedText: { state: scan.count > 0 ? "warning" : searched ? "passed" : "unknown", ...scan },
    base: {
      state: live.number !== base.number || owed ? "blocked" : "passed",
      base: base.number,
      live: live.number,
      owed,
    },
  };
}

/** A hash that changes whenever anything that bears on an approval changes. */
export function stampOf(
  { id, revision }: FoundReview,
  checks: Checks,
  decisions: readonly Decision[],
): string {
  const { verdict, copiedText, regressions } = checks;
  const requests = decisions.filter(({ kind }) => kind === "requestChanges").length;
  const ended = verdict.runs.filter(({ status }) => status === "done").map(({ runNumber }) => runNumber);
  return hashOf(id, revision, ended, copiedText.count, regressions.found?.broken, verdict.caveats, requests);
}
