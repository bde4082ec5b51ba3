import type { Db } from "@whetstone/db";
import { type ExportFormat, writeDataset, zipDataset } from "@whetstone/formats";

import type { Actor } from "../access/roles";
import { loadCases } from "../datasets/cases";
import { loadFiles } from "../datasets/files";
import { findVersion } from "../datasets/queries";

/** A dataset whose cases attach files is exported as a zip, and `text` then has its bytes in base64. */
type Exported = { fileName: string; text: string; encoding: "utf-8" | "base64" };

export async function exportVersion(
  db: Db,
  { workspaceId }: Actor,
  { datasetVersionId: versionId, format }: { datasetVersionId: string; format: ExportFormat },
): Promise<Exported> {
  const { name, number, datasetId } = await findVersion(db, workspaceId, versionId);
  const cases = await loadCases(db, workspaceId, versionId);
  const stem = `${name.replace(/[^\p{L}\p{N}_-]+/gu, "-")}-v${number}`;
  const files = await loadFiles(db, { workspaceId, datasetId }, cases);
  if (files.size === 0)
    return { fileName: `${stem}.${format}`, text: writeDataset(cases, format), encoding: "utf-8" };
  const text = Buffer.from(zipDataset(cases, files, format)).toString("base64");
  return { fileName: `${stem}.zip`, text, encoding: "base64" };
}
