import { type CaseKind, excerpt, type GraderName, InputError, storable } from "@whetstone/core";
import { type ColumnRole, type DatasetReading, looksLikeSkill, readDataset } from "@whetstone/formats";

import { bytesOf } from "../uploads/fields";

/** A file, with a person's corrections to how it is read. */
export type Upload = {
  file: File;
  mapping?: Record<string, ColumnRole> | undefined;
  grader?: GraderName | undefined;
};

const OTHER_KIND: Record<CaseKind, string> = {
  task: 'This file is a trigger set, and the dataset holds task cases. Import it as a new dataset, or give its "Should trigger" column another role.',
  trigger:
    'This file holds task cases, and the dataset is a trigger set. Import it as a new dataset, or give a column the role "Should trigger".',
};

export async function readUpload({ file, mapping, grader }: Upload): Promise<DatasetReading> {
  const bytes = await bytesOf(file);
  if (looksLikeSkill(file.name, bytes)) {
    throw new InputError(
      "This file looks like a skill. Add it under Skills, and choose a file of cases here.",
    );
  }
  return readDataset(bytes, { ...(mapping && { mapping }), ...(grader && { grader }) });
}

/** Why the reading cannot be saved, even with its bad rows skipped. `wanted` is the kind of its dataset, if it has one. */
export function refusalOf(
  { kind, problem, cases }: DatasetReading,
  wanted: CaseKind | undefined,
): string | null {
  if (problem !== null) return problem;
  if (wanted !== undefined && kind !== wanted) return OTHER_KIND[wanted];
  return cases.length === 0 ? "No row of the file gives a case. Fix the file, then choose it again." : null;
}

export function fileNameOf(file: File): string {
  return excerpt(storable(file.name), 190);
}
