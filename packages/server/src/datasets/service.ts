import { type Case, type CaseKind, InputError, inputKey, storable } from "@whetstone/core";
import { counted } from "@whetstone/core/wording";
import type { Db, Tx } from "@whetstone/db";
import { type BadRow, describeCases, importGapOf, type ReadOptions, type Warning } from "@whetstone/formats";

import type { Actor } from "../access/roles";
import { ConflictError } from "../errors";
import type { Commit } from "../uploads/commit";
import { digestOf, loadCases } from "./cases";
import { storeFiles } from "./files";
import { linkDataset } from "./link";
import type { OnProgress } from "./progress";
import { kindOfDataset, latestVersion } from "./queries";
import { fileNameOf, readOptionsOf, readUpload, refusalOf, type Upload } from "./upload";
import { addVersion, type SavedVersion, withSealingLock } from "./versions";

/** A new version of `datasetId`, or else a new dataset called `name`. */
type Target = { datasetId?: string | undefined; name?: string | undefined };

type SaveOptions = {
  /** The skill to link the dataset to. Without it, the dataset keeps the link that it has. */
  skillId?: string | undefined;
  /** Set for a version that a push makes. */
  pushedAt?: Commit | undefined;
  /** What to call the file, if it was sent under another name. */
  fileName?: string | undefined;
  skipBadRows?: boolean | undefined;
  /** Adds to the dataset called `name` if there is one, and writes nothing when a version has the same cases. */
  reuse?: boolean | undefined;
  /** An import with the key and the cases of an earlier one is that import again, and writes nothing. */
  importKey?: string | undefined;
  /** The number of the latest version that the person knows of. */
  latestSeen?: number | undefined;
};

/** `created` is false when a version was reused. */
type Saved = SavedVersion & { created: boolean };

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

/** The read options, made safe to store. A column's name may contain a NUL, which Postgres refuses in JSON. */
function storedOptions(upload: Upload): ReadOptions {
  const { mapping = {}, ...options } = readOptionsOf(upload);
  const roles = Object.entries(mapping).map(([name, role]) => [storable(name), role]);
  return { ...options, mapping: Object.fromEntries(roles) };
}

async function createDataset(
  tx: Tx,
  workspaceId: string,
  name: string | undefined,
  kind: CaseKind,
): Promise<string> {
  if (!name) throw new InputError("The dataset has no name. Type one.");
  if ((await tx.dataset.count({ where: { workspaceId, name } })) > 0) {
    throw new ConflictError(
      `A dataset named "${name}" exists. Upload a new version of it, or change the name.`,
    );
  }
  return (await tx.dataset.create({ data: { workspaceId, name, kind } })).id;
}

/** A drafted case stays model-written when it comes back in a file that does not say so. */
export async function keepWriters(
  tx: Tx,
  workspaceId: string,
  datasetId: string,
  cases: Case[],
): Promise<Case[]> {
  const rows = await tx.$queryRaw<{ inputKey: string; writtenBy: string }[]>`
    SELECT "inputKey", details->>'writtenBy' AS "writtenBy" FROM "Case"
    WHERE "workspaceId" = ${workspaceId} AND details->'writtenBy' IS NOT NULL AND "versionId" = (
      SELECT id FROM "DatasetVersion" WHERE "datasetId" = ${datasetId} ORDER BY number DESC LIMIT 1)`;
  if (rows.length === 0) return cases;
  const writers = new Map(rows.map((row) => [row.inputKey, row.writtenBy]));
  return cases.map((each) => {
    const writtenBy = each.writtenBy ?? writers.get(inputKey(each));
    return writtenBy === undefined ? each : { ...each, writtenBy };
  });
}

/** The newest version that has these cases, with these ids and in this order. */
export async function versionWith(
  tx: Tx,
  workspaceId: string,
  datasetId: string,
  cases: readonly Case[],
  among: { importKey?: string; id?: string } = {},
): Promise<SavedVersion | undefined> {
  const versions = await tx.datasetVersion.findMany({
    where: { workspaceId, datasetId, ...among, caseCount: cases.length },
    orderBy: { number: "desc" },
    select: { id: true, number: true, warnings: true },
  });
  const isSame = (stored: Case, index: number): boolean => {
    const given = cases[index];
    return given?.id === stored.id && digestOf(given) === digestOf(stored);
  };
  for (const { id, number, warnings } of versions) {
    // Never reuse a version whose import dropped data. Runs on it ask for a new import, which must create a new
    // version.
    if ((warnings as Warning[]).some(importGapOf)) continue;
    const stored = await loadCases(tx, workspaceId, id);
    if (stored.every(isSame)) return { datasetId, datasetVersionId: id, number };
  }
  return undefined;
}

/** The version that this import made when it was first sent. */
async function importedAlready(
  tx: Tx,
  workspaceId: string,
  { datasetId, name, importKey }: Target & SaveOptions,
  cases: Case[],
): Promise<SavedVersion | undefined> {
  if (importKey === undefined) return undefined;
  const where = {
    workspaceId,
    ...(datasetId ? { id: datasetId } : { name }),
    versions: { some: { importKey } },
  };
  const dataset = await tx.dataset.findFirst({ where });
  if (!dataset) return undefined;
  return versionWith(tx, workspaceId, dataset.id, await keepWriters(tx, workspaceId, dataset.id, cases), {
    importKey,
  });
}

async function refuseIfOvertaken(
  tx: Tx,
  workspaceId: string,
  { datasetId, latestSeen }: Target & SaveOptions,
): Promise<void> {
  if (datasetId === undefined || latestSeen === undefined) return;
  const { number } = await latestVersion(tx, workspaceId, datasetId);
  if (number <= latestSeen) return;
  throw new ConflictError(
    `Version ${number} was saved since you opened this page. To replace its cases with this file's, import again.`,
  );
}

export async function saveDataset(
  db: Db,
  actor: Actor,
  input: Upload & Target & SaveOptions,
  onProgress?: OnProgress,
): Promise<Saved> {
  const { workspaceId } = actor;
  const { name, reuse, skillId, pushedAt } = input;
  const reading = await readUpload(input);
  if (reading.archive?.mustChoose) {
    const suites = reading.archive.suites.slice(0, 10).join(", ");
    throw new InputError(`These files hold several datasets: ${suites}. Choose the one to import.`);
  }
  return withSealingLock(db, workspaceId, async (tx) => {
    const earlier = await importedAlready(tx, workspaceId, input, reading.cases);
    if (earlier) return { ...earlier, created: false };
    await refuseIfOvertaken(tx, workspaceId, input);
    const named = reuse && name ? await tx.dataset.findFirst({ where: { workspaceId, name } }) : null;
    const target = { name, datasetId: input.datasetId ?? named?.id };
    const refusal = refusalOf(reading, await kindOfDataset(tx, workspaceId, target.datasetId));
    if (refusal !== null) throw new InputError(refusal);
    const warnings = [...skipped(reading.badRows, input.skipBadRows ?? false), ...reading.warnings];
    const datasetId = target.datasetId ?? (await createDataset(tx, workspaceId, name, reading.kind));
    const cases = await keepWriters(tx, workspaceId, datasetId, reading.cases);
    const same = reuse && (await versionWith(tx, workspaceId, datasetId, cases));
    if (same) return { ...same, created: false };
    await storeFiles(tx, { workspaceId, datasetId }, reading.files);
    // The reader names only the grader of expected values, which a set of expectations has none of.
    const grader = reading.grader ?? (reading.kind === "task" ? describeCases(cases).grader : null);
    const { skillName, hasOwnIds } = reading;
    const origin = {
      ...{ skillName, hasOwnIds, importKey: input.importKey, readOptions: storedOptions(input) },
      ...(pushedAt && { ...pushedAt, pushed: true }),
    };
    const version = {
      datasetId,
      cases,
      warnings,
      grader,
      origin,
      fileName: input.fileName ?? fileNameOf(input.file),
    };
    const onSaved = (saved: number): void => onProgress?.({ stage: "saving", saved, cases: cases.length });
    const saved = await addVersion(tx, actor, { ...version, onSaved });
    if (skillId) await linkDataset(tx, actor, { datasetId, skillId });
    return { ...saved, created: true };
  });
}
