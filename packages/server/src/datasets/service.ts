import { type Case, type CaseKind, InputError, isRunnable, labelsOf, storable } from "@whetstone/core";
import { counted } from "@whetstone/core/wording";
import type { Db, Tx } from "@whetstone/db";
import type { BadRow, Warning } from "@whetstone/formats";

import type { Actor } from "../access/roles";
import { recordAudit } from "../audit/record";
import { ConflictError, NotFoundError } from "../errors";
import { insertCases } from "./cases";
import { kindOfDataset } from "./queries";
import { insertMarks, planMarks } from "./sealing";
import { fileNameOf, readUpload, refusalOf, type Upload } from "./upload";

/** A new version of `datasetId`, or else a new dataset called `name`. */
type Target = { datasetId?: string | undefined; name?: string | undefined };
type Saved = { datasetId: string; datasetVersionId: string; number: number };

/** Room for the largest dataset on a busy machine. */
const SAVE_TIMEOUT_MS = 300_000;

function skipped(badRows: readonly BadRow[], agreed: boolean): Warning[] {
  const [first] = badRows;
  if (!first) return [];
  const rows = `${counted(badRows.length, "row")} could not be read`;
  if (!agreed) {
    throw new InputError(
      `${rows}. Line ${first.line}: ${first.cause} Fix the file, or choose to skip bad rows.`,
    );
  }
  const message = `${rows} and ${badRows.length === 1 ? "was" : "were"} skipped.`;
  return [{ code: "skipped-rows", message, lines: badRows.slice(0, 100).map(({ line }) => line) }];
}

async function findOrCreate(
  tx: Tx,
  workspaceId: string,
  { datasetId, name }: Target,
  kind: CaseKind,
): Promise<string> {
  if (datasetId !== undefined) {
    if ((await tx.dataset.count({ where: { workspaceId, id: datasetId } })) > 0) return datasetId;
    throw new NotFoundError("dataset");
  }
  if (!name) throw new InputError("The dataset has no name. Type one.");
  if ((await tx.dataset.count({ where: { workspaceId, name } })) > 0) {
    throw new ConflictError(
      `A dataset named "${name}" exists. Upload a new version of it, or change the name.`,
    );
  }
  return (await tx.dataset.create({ data: { workspaceId, name, kind } })).id;
}

export async function saveDataset(
  db: Db,
  actor: Actor,
  input: Upload & Target & { skipBadRows?: boolean | undefined },
): Promise<Saved> {
  const { workspaceId } = actor;
  const reading = await readUpload(input);
  const refusal = refusalOf(reading, await kindOfDataset(db, workspaceId, input.datasetId));
  if (refusal !== null) throw new InputError(refusal);
  const cases: Case[] = reading.cases;
  const warnings = [...skipped(reading.badRows, input.skipBadRows ?? false), ...reading.warnings];
  const summary = { fileName: fileNameOf(input.file), caseCount: cases.length };

  async function save(tx: Tx): Promise<Saved> {
    // A run takes this lock to freeze its split, so no input is both marked and trained on.
    await tx.$queryRaw`SELECT 1 FROM "Workspace" WHERE id = ${workspaceId} FOR NO KEY UPDATE`;
    const datasetId = await findOrCreate(tx, workspaceId, input, reading.kind);
    const where = { workspaceId, datasetId };
    const { _max } = await tx.datasetVersion.aggregate({ where, _max: { number: true } });
    const { id, number } = await tx.datasetVersion.create({
      data: {
        ...where,
        ...summary,
        number: (_max.number ?? 0) + 1,
        runnableCount: cases.filter(isRunnable).length,
        grader: reading.grader,
        labels: labelsOf(cases),
        warnings: warnings.map((warning) => ({ ...warning, message: storable(warning.message) })),
        createdById: actor.userId,
      },
      select: { id: true, number: true },
    });
    await insertCases(tx, workspaceId, id, cases);
    const { added } = await planMarks(tx, workspaceId, datasetId, cases);
    await insertMarks(tx, workspaceId, datasetId, added);
    await recordAudit(tx, actor, {
      action: number === 1 ? "dataset.create" : "dataset.add-version",
      targetId: datasetId,
      details: { ...summary, datasetVersionId: id, number, marksAdded: added.length },
    });
    return { datasetId, datasetVersionId: id, number };
  }
  return db.$transaction(save, { timeout: SAVE_TIMEOUT_MS });
}
