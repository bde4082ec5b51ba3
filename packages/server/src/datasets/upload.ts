import { excerpt, type GraderName, InputError, storable } from "@whetstone/core";
import { type ColumnRole, type DatasetReading, looksLikeSkill, readDataset } from "@whetstone/formats";

import { bytesOf } from "../uploads/fields";

/** A file, with a person's corrections to how it is read. */
export type Upload = {
  file: File;
  mapping?: Record<string, ColumnRole> | undefined;
  grader?: GraderName | undefined;
};

const TRIGGER_SET =
  "This is a trigger set: it says when a skill should load. Runs on trigger sets are not supported yet. " +
  "Import a file of inputs and expected answers, or give its trigger column another role.";

export async function readUpload({ file, mapping, grader }: Upload): Promise<DatasetReading> {
  const bytes = await bytesOf(file);
  if (looksLikeSkill(file.name, bytes)) {
    throw new InputError(
      "This file looks like a skill. Add it under Skills, and choose a file of cases here.",
    );
  }
  return readDataset(bytes, { ...(mapping && { mapping }), ...(grader && { grader }) });
}

/** Why the reading cannot be saved, even with its bad rows skipped. */
export function refusalOf({ kind, problem, cases }: DatasetReading): string | null {
  if (kind === "trigger") return TRIGGER_SET;
  if (problem !== null) return problem;
  return cases.length === 0 ? "No row of the file gives a case. Fix the file, then choose it again." : null;
}

export function fileNameOf(file: File): string {
  return excerpt(storable(file.name), 190);
}
