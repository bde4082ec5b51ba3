import {
  type Case,
  type CaseKind,
  type Check,
  countQuestions,
  defaultMethod,
  findCopies,
  type GraderName,
  type History,
  InputError,
  isRunnable,
  labelsOf,
  needsJudge,
  planRun,
  sealedAmong,
} from "@whetstone/core";
import type { Db } from "@whetstone/db";
import type { DatasetPreview, Warning } from "@whetstone/formats";

import type { OnProgress } from "./progress";
import { kindOfDataset } from "./queries";
import { type Reach, reachOf } from "./reach";
import { planMarks } from "./sealing";
import { fileNameOf, readUpload, refusalOf, type Upload } from "./upload";

const SHOWN_BAD_ROWS = 200;
const SHOWN_LABELS = 200;

type Split = { train: number; validation: number; sealed: number };
type RowCase = {
  checks: Check[];
  threshold?: number;
  unsupported: string | null;
  shouldTrigger: boolean | null;
  sealed: boolean;
  fileCount: number;
};

type ImportPreview = Reach &
  Omit<DatasetPreview, "rows" | "skillName" | "hasOwnIds"> & {
    rows: (DatasetPreview["rows"][number] & { parsed: RowCase | null })[];
    kind: CaseKind;
    /** For a folder or a zip: the dataset that was read, and all that it holds. */
    archive: { suite: string; suites: string[] } | null;
    /** How many different files the cases and their checks attach. */
    fileCount: number;
    badRowCount: number;
    /**
     * The bad rows after those in `badRows`, one to a line: its line's number, a tab and its cause. As a list of objects,
     * 200,000 of them would take the server seconds to send.
     */
    moreBadRows: string;
    caseCount: number;
    runnableCount: number;
    /** Of the runnable cases, those that a judge model must grade. */
    judgedCount: number;
    /** How many distinct questions the cases ask. */
    questionCount: number;
    sealedCount: number;
    /** How many distinct questions the sealed cases ask, of those that no run has trained on. */
    sealedQuestionCount: number;
    /** Sealed cases that have an unsealed copy. They cannot count toward a verdict, and are not in `sealedCount`. */
    exposedCount: number;
    shouldTriggerCount: number;
    labels: string[];
    labelCount: number;
    /** As a run with the default settings would split them. Null when such a run could not start. */
    split: Split | null;
    /** Why there is no split. */
    splitProblem: string | null;
    suggestedName: string;
    /** The dataset that already has that name. */
    existing: { id: string; name: string; sameKind: boolean } | null;
  };

/** Asks the planner itself, so that the preview cannot disagree with a run. It calls no model. */
function defaultSplit(
  kind: CaseKind,
  cases: readonly Case[],
  history: History,
): Pick<ImportPreview, "split" | "splitProblem"> {
  try {
    const { plan } = planRun(
      { method: defaultMethod(kind), targets: ["target"], optimizer: "optimizer", judge: "judge" },
      cases,
      history,
    );
    const { train, validation, sealed } = plan.sizes;
    return { split: { train, validation, sealed }, splitProblem: null };
  } catch (error) {
    if (error instanceof InputError) return { split: null, splitProblem: error.message };
    throw error;
  }
}

/**
 * Warns when a new file would get a different grader. A grader chosen by hand is not stored in the file, so it would
 * otherwise be lost silently.
 */
async function graderChange(
  db: Db,
  workspaceId: string,
  datasetId: string | undefined,
  grader: GraderName | null,
): Promise<Warning[]> {
  if (datasetId === undefined || grader === null) return [];
  const last = await db.datasetVersion.findFirst({
    where: { workspaceId, datasetId },
    orderBy: { number: "desc" },
  });
  if (!last?.grader || last.grader === grader) return [];
  const message = `Version ${last.number} has the ${last.grader} grader, and this file gets ${grader}. New runs could not be compared case by case with earlier ones. To keep ${last.grader}, choose it as the grader.`;
  return [{ code: "grader-changed", message }];
}

export async function previewDataset(
  db: Db,
  workspaceId: string,
  input: Upload & { datasetId?: string | undefined },
  onProgress: OnProgress,
): Promise<ImportPreview> {
  const { datasetId } = input;
  const wanted = await kindOfDataset(db, workspaceId, datasetId);
  const reading = await readUpload(input);
  const { kind, detected, titles, columns, rowCount, repeatCount, badRows, grader, warnings } = reading;
  const cases: Case[] = reading.cases;
  onProgress({ stage: "splitting", cases: cases.length });
  const runnable = cases.filter(isRunnable);
  const { all: marks, trained } = await planMarks(db, workspaceId, datasetId, cases);
  const { questions } = findCopies(cases);
  const { sealed, exposed, unusedQuestions } = sealedAmong(cases, questions, { marks, used: trained });
  const { split, splitProblem } = defaultSplit(kind, cases, { marks, used: trained });

  const byId = new Map(cases.map((testCase) => [testCase.id, testCase]));
  const rows = reading.rows.map((row) => {
    const found = row.caseId === null ? undefined : byId.get(row.caseId);
    if (!found) return { ...row, parsed: null };
    const parsed = {
      checks: found.checks ?? [],
      threshold: found.threshold,
      shouldTrigger: found.shouldTrigger ?? null,
      unsupported: found.unsupported ?? null,
      sealed: sealed.has(found),
      fileCount: found.files?.length ?? 0,
    };
    return { ...row, parsed };
  });
  const labels = labelsOf(cases);
  const stem = fileNameOf(input.file)
    .replace(/(?<=.)\.\w+$/, "")
    .trim();
  // Every skill's eval file is named "evals", so add the skill's name. Otherwise one skill's cases would be offered as
  // a new version of another's.
  const suggestedName = stem === "evals" && reading.skillName ? `${reading.skillName} evals` : stem;
  const named =
    datasetId === undefined
      ? await db.dataset.findFirst({ where: { workspaceId, name: suggestedName } })
      : null;
  const counts = { runnableCount: runnable.length, questionCount: countQuestions(cases, questions) };
  return {
    kind,
    archive: reading.archive && { suite: reading.archive.suite, suites: reading.archive.suites },
    fileCount: reading.files.size,
    detected,
    titles,
    columns,
    rows,
    rowCount,
    repeatCount,
    grader,
    warnings: [...(await graderChange(db, workspaceId, datasetId, grader)), ...warnings],
    badRows: badRows.slice(0, SHOWN_BAD_ROWS),
    badRowCount: badRows.length,
    moreBadRows: badRows
      .slice(SHOWN_BAD_ROWS)
      .map(({ line, cause }) => `${line}\t${cause.replace(/[\t\n]/g, " ")}`)
      .join("\n"),
    problem: refusalOf(reading, wanted),
    caseCount: cases.length,
    ...counts,
    judgedCount: runnable.filter(needsJudge).length,
    sealedCount: sealed.size,
    sealedQuestionCount: unusedQuestions,
    exposedCount: exposed,
    ...reachOf(
      counts,
      unusedQuestions,
      runnable.some((each) => each.split === "sealed"),
    ),
    shouldTriggerCount: cases.filter(({ shouldTrigger }) => shouldTrigger).length,
    labels: labels.slice(0, SHOWN_LABELS),
    labelCount: labels.length,
    split,
    splitProblem,
    suggestedName,
    existing: named && { id: named.id, name: named.name, sameKind: named.kind === kind },
  };
}
