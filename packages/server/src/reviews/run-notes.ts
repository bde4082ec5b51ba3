import { isDeepStrictEqual } from "node:util";

import { applyEdits, type Documents, type Edit } from "@whetstone/core";
import type { Candidate, Tx } from "@whetstone/db";
import { fileText, withEditedFiles, writeSkill } from "@whetstone/formats";

import { type FoundRun, rowsOf } from "../runs/find";
import { loadFiles } from "../skills/files";
import { candidatesIn } from "../skills/maker";
import { listingOf } from "./folders";
import { cardsBetween } from "./model/cards";
import { type Folder, fileOf, withFiles } from "./model/folder";
import { addNote, followChanges, type Note, type NoteSource } from "./model/notes";
import { findVersion, type Version } from "./version";

/** The candidates that lead from the original to the one that this version holds, the original first. */
async function lineTo(tx: Tx, run: FoundRun, version: Version): Promise<Candidate[]> {
  const where = rowsOf(run);
  const line: Candidate[] = [];
  const { workspaceId, skillId } = version;
  const [held] = await candidatesIn(tx, { workspaceId, skillId }, version, run.id);
  let candidate = held ? await tx.candidate.findFirst({ where: { ...where, number: held.number } }) : null;
  while (candidate) {
    line.unshift(candidate);
    const number = candidate.parent;
    candidate = number === null ? null : await tx.candidate.findFirst({ where: { ...where, number } });
  }
  return line;
}

/** Adds a note for each edit by which the run made `version`, on the lines that the edit changed. */
export async function withRunNotes(tx: Tx, given: Note[], run: FoundRun, version: Version): Promise<Note[]> {
  const [original, ...line] = await lineTo(tx, run, version);
  if (!original) return given;
  const { workspaceId, skillId, bytes, files } = await findVersion(tx, run.workspaceId, run.skillVersionId);
  const paths = new Set(line.flatMap(({ edits }) => (edits as Edit[]).map(({ file }) => file)));
  const entries = files.filter(({ path }) => paths.has(path));
  const edited = await loadFiles(tx, { workspaceId, skillId }, entries);
  const texts = new Map(
    edited.map(({ path, bytes }) => [path, { size: bytes.length, text: fileText(bytes) }]),
  );
  // The run has already allowed each of these edits.
  const rights = { files: texts, whyNot: () => null, scripts: true };
  const folderOf = (documents: Documents): Folder =>
    withFiles(
      listingOf({ bytes: writeSkill(bytes, documents), guidance: documents.guidance ?? "", files: [] }),
      withEditedFiles(edited, documents).map((file) => [file.path, fileOf(file.bytes, file.executable)]),
    );
  let notes = given;
  let documents = original.documents as Documents;
  let before = folderOf(documents);
  for (const { edits: stored, documents: made, epoch, reason: gate } of line) {
    const edits = stored as Edit[];
    for (const edit of edits) {
      // A method may change more than its edits spell out, such as a heading that is left with nothing under it.
      documents =
        edit === edits.at(-1)
          ? (made as Documents)
          : applyEdits(documents, [edit], [edit.target], rights).documents;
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
