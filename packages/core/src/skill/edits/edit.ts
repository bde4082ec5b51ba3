import { hashOf } from "../../hash";
import type { DocumentName } from "../documents";

export type Edit = {
  op: "add" | "delete" | "replace";
  target: DocumentName;
  /** The path of another text file of the skill, or of a new one. The edit is then made there, and `target` is `skill`. */
  file?: string;
  find: string;
  text: string;
  reason: string;
  /** The ids of the training cases that it should fix. */
  cases: string[];
};

/** An edit that was made, and the line of its document where it starts. */
export type AppliedEdit = Edit & { line: number };

export const SKIP_CAUSES = [
  "anchor-absent",
  "anchor-ambiguous",
  "no-change",
  "too-large",
  "protected",
  "no-guidance",
  "not-editable",
  "duplicate",
  "already-rejected",
  "over-edit-limit",
  "screened-out",
  "broke-cases",
  "out-of-budget",
  "file-absent",
  "file-refused",
  "script",
  "partner-skipped",
] as const;
export type SkipCause = (typeof SKIP_CAUSES)[number];

export type SkippedEdit = { edit: Edit; cause: SkipCause; why: string };

/** Two edits are the same when they make the same change, whatever reasons they give. */
export function editKey({ op, target, file, find, text }: Edit): string {
  return hashOf(op, target, find, op === "delete" ? "" : text, ...(file === undefined ? [] : [file]));
}
