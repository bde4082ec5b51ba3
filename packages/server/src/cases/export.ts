import type { Db } from "@whetstone/db";
import { type ExportFormat, writeDataset } from "@whetstone/formats";

import type { Actor } from "../access/roles";
import { loadCases } from "../datasets/cases";
import { findVersion } from "../datasets/queries";

export async function exportVersion(
  db: Db,
  { workspaceId }: Actor,
  { datasetVersionId: versionId, format }: { datasetVersionId: string; format: ExportFormat },
): Promise<{ fileName: string; text: string }> {
  const { name, number } = await findVersion(db, workspaceId, versionId);
  const text = writeDataset(await loadCases(db, workspaceId, versionId), format);
  return { fileName: `${name.replace(/[^\p{L}\p{N}_-]+/gu, "-")}-v${number}.${format}`, text };
}
