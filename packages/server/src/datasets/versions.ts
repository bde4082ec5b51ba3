import {
  type Case,
  countQuestions,
  findCopies,
  type GraderName,
  InputError,
  isRunnable,
  labelsOf,
  storable,
} from "@whetstone/core";
import type { Db, Prisma, Tx } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { recordAudit } from "../audit/record";
import { noteWritten } from "../planner";
import { lockWorkspace } from "../workspace/lock";
import { insertCases } from "./cases";
import type { VersionWarning } from "./queries";
import { insertMarks, planMarks } from "./sealing";
import { savePrints } from "./wordings";

type NewVersion = {
  datasetId: string;
  cases: readonly Case[];
  /** Empty when it is made by editing. */
  fileName: string;
  note?: string;
  grader: GraderName | null;
  warnings: VersionWarning[];
  /** Set only for a version that is imported from a file. */
  origin?: Pick<
    Prisma.DatasetVersionCreateInput,
    "readOptions" | "skillName" | "hasOwnIds" | "importKey" | "pushed" | "commit" | "dirty"
  >;
  /** For the audit log. */
  details?: Prisma.InputJsonObject;
  /** Called with the number of cases written so far. */
  onSaved?: (cases: number) => void;
};

export type SavedVersion = { datasetId: string; datasetVersionId: string; number: number };

/** Long enough for the largest dataset on a busy machine. */
const TIMEOUT_MS = 300_000;

/**
 * Runs `work` under the workspace's lock. A run takes the same lock to fix its split, so no input can be both sealed
 * and trained on.
 */
export function withSealingLock<Result>(
  db: Db,
  workspaceId: string,
  work: (tx: Tx) => Promise<Result>,
): Promise<Result> {
  return db.$transaction(
    async (tx) => {
      await lockWorkspace(tx, workspaceId);
      return work(tx);
    },
    { timeout: TIMEOUT_MS },
  );
}

/** Creates a dataset version. Both importing and editing go through here. Call it within `withSealingLock`. */
export async function addVersion(tx: Tx, actor: Actor, version: NewVersion): Promise<SavedVersion> {
  const { workspaceId } = actor;
  const { datasetId, cases, fileName, note, grader, warnings, details } = version;
  const where = { workspaceId, datasetId };
  if ((await tx.dataset.count({ where: { workspaceId, id: datasetId, generated: true } })) > 0) {
    throw new InputError(
      "Measure all gathers this dataset from the trigger datasets that are linked to skills. Change those instead.",
    );
  }
  const summary = { fileName, caseCount: cases.length };
  const { added } = await planMarks(tx, workspaceId, datasetId, cases);
  const { questions, prints } = findCopies(cases);
  const { _max } = await tx.datasetVersion.aggregate({ where, _max: { number: true } });
  const { id, number } = await tx.datasetVersion.create({
    data: {
      ...where,
      ...summary,
      ...version.origin,
      number: (_max.number ?? 0) + 1,
      note: note || null,
      runnableCount: cases.filter(isRunnable).length,
      questionCount: countQuestions(cases, questions),
      grader,
      labels: labelsOf(cases),
      warnings: warnings.map((warning) => ({ ...warning, message: storable(warning.message) })),
      createdById: actor.userId,
    },
    select: { id: true, number: true },
  });
  await insertCases(tx, workspaceId, id, cases, questions, version.onSaved);
  await savePrints(tx, workspaceId, prints());
  await insertMarks(tx, workspaceId, datasetId, added);
  await noteWritten(tx, "cases", cases.length);
  await recordAudit(tx, actor, {
    action: number === 1 ? "dataset.create" : "dataset.add-version",
    targetId: datasetId,
    details: { ...summary, ...details, datasetVersionId: id, number, marksAdded: added.length },
  });
  return { datasetId, datasetVersionId: id, number };
}
