import { applyEdits, type Documents, type Edit } from "@whetstone/core";
import type { Candidate, Tx } from "@whetstone/db";
import { readText, writeSkill } from "@whetstone/formats";

import { type FoundRun, rowsOf } from "../../runs/find";
import { findVersion, textsIn } from "../version";
import { type EditList, editTo } from "./edit-list";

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

/** Adds what leads to the version that a run began with, and then each of its edits on the way to `hash`. */
export async function withRunEdits(tx: Tx, given: EditList, run: FoundRun, hash: string): Promise<EditList> {
  const [original, ...line] = await lineTo(tx, run, hash);
  if (!original) return given;
  const start = await findVersion(tx, run.workspaceId, run.skillVersionId);
  let list = editTo(given, textsIn(start), { kind: "version", version: start.number });
  let documents = original.documents as Documents;
  for (const { edits, epoch, reason: gate } of line) {
    for (const edit of edits as Edit[]) {
      documents = applyEdits(documents, [edit], [edit.target]).documents;
      const texts = {
        skill: readText(writeSkill(start.bytes, documents)),
        guidance: documents.guidance ?? "",
      };
      const { reason, cases: caseIds } = edit;
      list = editTo(list, texts, { kind: "run", runNumber: run.number, epoch, reason, caseIds, gate });
    }
  }
  return list;
}
