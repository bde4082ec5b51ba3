import { LIMITS } from "../../limits";
import type { DocumentName, Documents } from "../documents";
import type { AppliedEdit, Edit, SkipCause, SkippedEdit } from "./edit";
import { isListItemOrRow, placeAfter } from "./placement";
import { type Span, touchesProtected } from "./protected";

const WHY: Record<SkipCause, string> = {
  "anchor-absent": "The text that it looks for is not in the document.",
  "anchor-ambiguous": "The text that it looks for is in the document more than once.",
  "no-change": "It changes nothing.",
  "too-large": "It takes the document past its size limit.",
  protected: "It touches protected text, between whetstone:keep markers.",
  "no-guidance": "It edits the guidance, and this skill has none.",
  "not-editable": "It edits a document that this method leaves alone.",
  duplicate: "It repeats another edit in the same reply.",
  "already-rejected": "It has been tried and rejected before.",
  "over-edit-limit": "The epoch already has as many edits as it may.",
  "screened-out": "Tried alone, it did not improve the failures that it was meant for.",
};

export function skip(edit: Edit, cause: SkipCause): SkippedEdit {
  return { edit, cause, why: WHY[cause] };
}

type Change = Span & { text: string };

/**
 * Deleting a whole list item or table row deletes its line break too, since a blank line would split the list or table.
 */
function deletion(document: string, { start, end }: Span): Change {
  const wholeLine = (start === 0 || document[start - 1] === "\n") && document[end] === "\n";
  const found = document.slice(start, end);
  const takesLine = wholeLine && !found.endsWith("\n") && isListItemOrRow(found);
  return { start, end: takesLine ? end + 1 : end, text: "" };
}

function locate(document: string, { op, find, text }: Edit): Change | SkipCause {
  if (op === "replace" && find === document) return { start: 0, end: document.length, text };
  const atEnd = op === "add" && find.trim() === "";
  const start = atEnd ? document.length : document.indexOf(find);
  if (!atEnd && (find === "" || start === -1)) return "anchor-absent";
  if (!atEnd && document.includes(find, start + 1)) return "anchor-ambiguous";
  const end = atEnd ? start : start + find.length;
  if (op === "replace") return { start, end, text };
  if (op === "delete") return deletion(document, { start, end });
  if (text.trim() === "") return "no-change";
  const insertion = placeAfter(document, end, text);
  return { start: insertion.at, end: insertion.at, text: insertion.text };
}

function isTooLarge(documents: Documents, target: DocumentName): boolean {
  const file = target === "guidance" ? (documents.guidance ?? "") : documents.description + documents.skill;
  return Buffer.byteLength(file) > LIMITS.skillBytes;
}

function applyEdit(documents: Documents, edit: Edit): { documents: Documents; line: number } | SkipCause {
  const before = documents[edit.target];
  if (before === null) return "no-guidance";
  const change = locate(before, edit);
  if (typeof change === "string") return change;
  const after = before.slice(0, change.start) + change.text + before.slice(change.end);
  if (after === before) return "no-change";
  if (touchesProtected(before, change, after)) return "protected";
  const edited = { ...documents, [edit.target]: after };
  if (isTooLarge(edited, edit.target)) return "too-large";
  const gap = edit.op === "add" ? change.text.search(/[^\n]/) : 0;
  return { documents: edited, line: after.slice(0, change.start + gap).split("\n").length };
}

export type EditResult = { documents: Documents; applied: AppliedEdit[]; skipped: SkippedEdit[] };

/** Applies the edits in order, each to the result of those before it. */
export function applyEdits(
  documents: Documents,
  edits: readonly Edit[],
  editable: readonly DocumentName[],
): EditResult {
  const result: EditResult = { documents, applied: [], skipped: [] };
  for (const edit of edits) {
    const outcome = editable.includes(edit.target) ? applyEdit(result.documents, edit) : "not-editable";
    if (typeof outcome === "string") {
      result.skipped.push(skip(edit, outcome));
    } else {
      result.documents = outcome.documents;
      result.applied.push({ ...edit, line: outcome.line });
    }
  }
  return result;
}
