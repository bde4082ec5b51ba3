import { isDeepStrictEqual } from "node:util";

import { applyEdits, type Documents, type Edit } from "@whetstone/core";
import type { Candidate, Tx } from "@whetstone/db";
import { writeSkill } from "@whetstone/formats";

import { type FoundRun, rowsOf } from "../runs/find";
import { documentsHashOf } from "../skills/documents";
import { listingOf } from "./folders";
import { cardsBetween } from "./model/cards";
import type { Folder } from "./model/folder";
import { addNote, followChanges, type Note, type NoteSource } from "./model/notes";
import { findVersion, type Version } from "./version";

/** The candidates that lead from the original to the one with this hash, the original first. */
async function lineTo(tx: Tx, run: FoundRun, hash: string): Promise<Candidate[]> {
  const where = rowsOf(run);
  const line: Candidate[] = [];
  let candidate = await tx.candidate.findFirst({ where: { ...where, hash }, orderBy: { kept: "desc" } });
  while (candidate) {
    line.unshift(candidate);
    const number = candidate.parent;
    candidate = number === null ? null : await tx.candidate.findFirst({ where: { ...where, number } });
  }
  return line;
}

/** Adds a note for each edit by which the run made `version`, on the lines that the edit changed. */
export async function withRunNotes(tx: Tx, given: Note[], run: FoundRun, version: Version): Promise<Note[]> {
  const [original, ...line] = await lineTo(tx, run, documentsHashOf(version));
  if (!original) return given;
  const { bytes } = await findVersion(tx, run.workspaceId, run.skillVersionId);
  const folderOf = (documents: Documents): Folder =>
    listingOf({ bytes: writeSkill(bytes, documents), guidance: documents.guidance ?? "", files: [] });
  let notes = given;
  let documents = original.documents as Documents;
  let before = folderOf(documents);
  for (const { edits, epoch, reason: gate } of line) {
    for (const edit of edits as Edit[]) {
      documents = applyEdits(documents, [edit], [edit.target]).documents;
      const after = folderOf(documents);
      const changes = cardsBetween(before, after);
      before = after;
      const { reason, cases: caseIds } = edit;
      const source: NoteSource = { kind: "run", runNumber: run.number, epoch, reason, caseIds, gate };
      // Skip an edit that already has a note from another candidate of the same run.
      if (given.some((note) => isDeepStrictEqual(note.source, source))) continue;
      notes = addNote(followChanges(notes, changes), source, changes);
    }
  }
  return notes;
}
