import { InputError } from "@whetstone/core";
import type { Db, Tx } from "@whetstone/db";
import { importGapOf, type Warning } from "@whetstone/formats";

const ADVICE = "Import its file again as a new version.";

/**
 * Warnings for a run's plan when the import dropped part of some cases. Throws when every case is affected, because
 * none can then be scored.
 */
export async function importWarnings(db: Db | Tx, workspaceId: string, versionId: string): Promise<string[]> {
  const { warnings, caseCount, fileName } = await db.datasetVersion.findFirstOrThrow({
    where: { workspaceId, id: versionId },
    select: { warnings: true, caseCount: true, fileName: true },
  });
  const stored = warnings as Warning[];
  const gaps = stored.flatMap((warning) => importGapOf(warning) ?? []);
  // A version with no file was made by editing, and may have gained cases that lack nothing.
  const total =
    fileName === "" ? undefined : gaps.find(({ cases }) => cases === "all" || cases === caseCount);
  if (total) {
    throw new InputError(
      `Whetstone 0.1.0 imported every case of this dataset without ${total.lacks}. ${ADVICE}`,
    );
  }
  const sentences = gaps.map(
    ({ lacks }) =>
      `Whetstone 0.1.0 imported cases of this dataset without ${lacks}, and did not record which. They are scored as they are, so the score may be wrong. ${ADVICE}`,
  );
  if (stored.some(({ code }) => code === "skipped-checks"))
    sentences.push(
      "This dataset was imported without the checks that cannot be run, so some cases are scored on only part of their checks.",
    );
  return [...new Set(sentences)];
}
