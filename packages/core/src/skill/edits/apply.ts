import { LIMITS } from "../../limits";
import type { DocumentName, Documents } from "../documents";
import { type FileRights, isMarkdown, isScript, textOfFile } from "../files";
import type { AppliedEdit, Edit, SkipCause, SkippedEdit } from "./edit";
import { isListItemOrRow, placeAfter, placeOnNextLine } from "./placement";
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
  "broke-cases": "It broke training cases that had passed.",
  "out-of-budget": "It was not tried, since the calls that were left were needed for the race.",
  "file-absent": "The skill has no such file. To create one, add text with nothing to find.",
  "file-refused": "It edits a file that is not text, or that may hold secrets.",
  script: "It changes or adds a script, and this run may not.",
  "partner-skipped": "It works only together with another edit, which was skipped.",
};

export function skip(edit: Edit, cause: SkipCause): SkippedEdit {
  return { edit, cause, why: WHY[cause] };
}

type Change = Span & { text: string };

/**
 * Deleting a whole list item or table row deletes its line break too, since a blank line would split the list or table.
 * Outside Markdown, that goes for any whole line.
 */
function deletion(document: string, { start, end }: Span, markdown: boolean): Change {
  const wholeLine = (start === 0 || document[start - 1] === "\n") && document[end] === "\n";
  const found = document.slice(start, end);
  const takesLine = wholeLine && !found.endsWith("\n") && (!markdown || isListItemOrRow(found));
  return { start, end: takesLine ? end + 1 : end, text: "" };
}

function locate(document: string, { op, file, find, text }: Edit): Change | SkipCause {
  if (op === "replace" && find === document) return { start: 0, end: document.length, text };
  const markdown = file === undefined || isMarkdown(file);
  const atEnd = op === "add" && find.trim() === "";
  const start = atEnd ? document.length : document.indexOf(find);
  if (!atEnd && (find === "" || start === -1)) return "anchor-absent";
  if (!atEnd && document.includes(find, start + 1)) return "anchor-ambiguous";
  const end = atEnd ? start : start + find.length;
  if (op === "replace") return { start, end, text };
  if (op === "delete") return deletion(document, { start, end }, markdown);
  if (text.trim() === "") return "no-change";
  const insertion = (markdown ? placeAfter : placeOnNextLine)(document, end, text);
  return { start: insertion.at, end: insertion.at, text: insertion.text };
}

function editText(before: string, edit: Edit): { after: string; line: number } | SkipCause {
  const change = locate(before, edit);
  if (typeof change === "string") return change;
  const after = before.slice(0, change.start) + change.text + before.slice(change.end);
  if (after === before) return "no-change";
  if (touchesProtected(before, change, after)) return "protected";
  const gap = edit.op === "add" ? change.text.search(/[^\n]/) : 0;
  return { after, line: after.slice(0, change.start + gap).split("\n").length };
}

type Outcome = { documents: Documents; line: number } | SkipCause | SkippedEdit;

function isTooLarge(documents: Documents, target: DocumentName): boolean {
  const file = target === "guidance" ? (documents.guidance ?? "") : documents.description + documents.skill;
  return Buffer.byteLength(file) > LIMITS.skillBytes;
}

function editDocument(documents: Documents, edit: Edit): Outcome {
  const before = documents[edit.target];
  if (before === null) return "no-guidance";
  const made = editText(before, edit);
  if (typeof made === "string") return made;
  const edited = { ...documents, [edit.target]: made.after };
  return isTooLarge(edited, edit.target) ? "too-large" : { documents: edited, line: made.line };
}

function editFile(documents: Documents, edit: Edit, path: string, rights: FileRights): Outcome {
  const before = textOfFile(documents, rights, path);
  if (before === null) return "file-refused";
  if (before === undefined && edit.find.trim() !== "") return "file-absent";
  const made = editText(before ?? "", edit);
  if (typeof made === "string") return made;
  const { files: earlier = {}, ...rest } = documents;
  const why = rights.whyNot(path, made.after, Object.keys(earlier));
  if (why !== null) return { edit, cause: "file-refused", why };
  if (!rights.scripts && [before ?? "", made.after].some((text) => isScript(path, text))) return "script";

  // A file that is as it was has no entry, so that equal versions have equal hashes.
  const files = Object.entries({ ...earlier, [path]: made.after }).filter(
    ([each, text]) => text !== (rights.files.get(each)?.text ?? ""),
  );
  // A run's state holds these files, as they were and as they are, so together they have one document's limit.
  const sizes = files.map(([each, text]) =>
    Math.max(Buffer.byteLength(text), rights.files.get(each)?.size ?? 0),
  );
  if (sizes.reduce((sum, size) => sum + size, 0) > LIMITS.skillBytes) return "too-large";
  return {
    documents: files.length > 0 ? { ...rest, files: Object.fromEntries(files) } : rest,
    line: made.line,
  };
}

function applyEdit(documents: Documents, edit: Edit, rights: FileRights | undefined): Outcome {
  if (edit.file === undefined) return editDocument(documents, edit);
  return rights ? editFile(documents, edit, edit.file, rights) : "not-editable";
}

export type EditResult = { documents: Documents; applied: AppliedEdit[]; skipped: SkippedEdit[] };

/** Applies the edits in order, each to the result of those before it. Without `rights`, no other file can be edited. */
export function applyEdits(
  documents: Documents,
  edits: readonly Edit[],
  editable: readonly DocumentName[],
  rights?: FileRights,
): EditResult {
  const result: EditResult = { documents, applied: [], skipped: [] };
  for (const edit of edits) {
    const outcome = editable.includes(edit.target)
      ? applyEdit(result.documents, edit, rights)
      : "not-editable";
    if (typeof outcome === "string") result.skipped.push(skip(edit, outcome));
    else if ("cause" in outcome) result.skipped.push(outcome);
    else {
      result.documents = outcome.documents;
      result.applied.push({ ...edit, line: outcome.line });
    }
  }
  return result;
}
