import type { Db } from "@whetstone/db";
import { type ExportFormat, writeDataset } from "@whetstone/formats";

import { loadCases } from "../datasets/cases";
import { findVersion } from "../datasets/queries";

export async function exportVersion(
  db: Db,
  workspaceId: string,
  versionId: string,
  format: ExportFormat,
): Promise<{ fileName: string; text: string }> {
  const { name, number } = await findVersion(db, workspaceId, versionId);
  const text = writeDataset(await loadCases(db, workspaceId, versionId), format);
  return { fileName: `${name.replace(/[^\p{L}\p{N}_-]+/gu, "-")}-v${number}.${format}`, text };
}
