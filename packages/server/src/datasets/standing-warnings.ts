import { importGapOf, type Warning } from "@whetstone/formats";

/** These say what a version lacks, or name a fault in its cases that can be mended by editing them. */
const STANDING = new Set([
  "ambiguous-number",
  "conflicting-expected",
  "conflicting-splits",
  "contradictory-terms",
  "duplicates",
  "long-expected",
  "neutral-input",
  "skipped-checks",
  "skipped-rows",
  "spreadsheet-error",
  "text-among-numbers",
  "unsupported",
]);

/** The other warnings of an import say how to have the file read another way, which is settled once it is saved. */
export function stillStands(warning: Warning): boolean {
  return STANDING.has(warning.code) || importGapOf(warning) !== null;
}
