import { importGapOf, type Warning } from "@whetstone/formats";

/** Warnings that still apply after saving: what a version lacks, and faults in its cases that editing can fix. */
const STANDING = new Set([
  "ambiguous-number",
  "conflicting-expected",
  "conflicting-splits",
  "contradictory-terms",
  "duplicates",
  "file-left-out",
  "long-expected",
  "neutral-input",
  "skipped-checks",
  "skipped-rows",
  "spreadsheet-error",
  "text-among-numbers",
  "unsupported",
]);

/** Whether an import warning still applies to the saved version. Advice on how to read the file does not. */
export function stillStands(warning: Warning): boolean {
  return STANDING.has(warning.code) || importGapOf(warning) !== null;
}
