import { type Case, InputError, LIMITS } from "@whetstone/core";
import { counted } from "@whetstone/core/wording";
import type { Db, Tx } from "@whetstone/db";
import { describeCases, importGapOf } from "@whetstone/formats";
import { z } from "zod";

import type { Actor } from "../access/roles";
import { digestOf, loadCases } from "../datasets/cases";
import { latestVersion, type VersionWarning } from "../datasets/queries";
import { addVersion, type SavedVersion, withSealingLock } from "../datasets/versions";
import { ConflictError } from "../errors";
import { lookupField, textField } from "../uploads/fields";
import { carryHistory, type Revision } from "./carry-history";
import { caseOf, contentSchema } from "./content";
import { takeDrafts } from "./drafts";

const MOST_CHANGES = 1000;
const TOO_MANY = `One save takes ${counted(MOST_CHANGES, "change")} of a kind at most. Upload a file instead.`;

function listOf<Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodArray<Item>> {
  return z.array(item).max(MOST_CHANGES, TOO_MANY).default([]);
}

/** A case as it was when the person looked at it. */
const seenSchema = z.object({ caseId: lookupField, digest: lookupField });
type Seen = z.output<typeof seenSchema>;

export const changesSchema = z.object({
  datasetId: lookupField,
  note: textField("The note", 500).trim().default(""),
  add: listOf(contentSchema),
  edit: listOf(seenSchema.extend({ content: contentSchema })),
  remove: listOf(seenSchema),
  /** The drafts to accept. */
  draftIds: listOf(lookupField),
});

/** Finds each case in the latest version: by its id, or by its content when a new file has renumbered it. */
function locate<Change extends Seen>(
  present: readonly Case[],
  changes: readonly Change[],
): Map<Case, Change> {
  const byId = new Map(present.map((each) => [each.id, each]));
  let digests: string[] | undefined;
  const found = new Map<Case, Change>();
  const lost: string[] = [];
  for (const change of changes) {
    let match = byId.get(change.caseId);
    if (!match || digestOf(match) !== change.digest) {
      digests ??= present.map(digestOf);
      const index = digests.indexOf(change.digest);
      match = index === digests.lastIndexOf(change.digest) ? present[index] : undefined;
    }
    if (!match) lost.push(change.caseId);
    else if (found.has(match)) throw new InputError(`Case ${match.id} is changed twice. Undo one change.`);
    else found.set(match, change);
  }
  if (lost.length === 0) return found;
  const which = `${lost.length === 1 ? "case" : "cases"} ${lost.slice(0, 10).join(", ")}${lost.length > 10 ? " and more" : ""}`;
  throw new ConflictError(
    `Someone has changed or deleted ${which} since you looked, so nothing was saved. Undo your change, or make it again on the latest version.`,
  );
}

/** Above every number that any version has had, so that the id of a deleted case never comes to mean another. */
async function lastNumber(tx: Tx, workspaceId: string, datasetId: string): Promise<bigint> {
  const [{ last }] = await tx.$queryRaw<[{ last: string }]>`
    SELECT coalesce(max(c."caseId"::numeric), 0)::text AS last
    FROM "Case" c JOIN "DatasetVersion" v ON v.id = c."versionId"
    WHERE v."workspaceId" = ${workspaceId} AND v."datasetId" = ${datasetId} AND c."caseId" ~ '^[0-9]+$'`;
  return BigInt(last);
}

function checkCount(count: number): void {
  if (count === 0) throw new InputError("That would leave no case. Keep one, or delete the dataset.");
  if (count > LIMITS.datasetCases) {
    throw new InputError(`That is over the limit of ${counted(LIMITS.datasetCases, "case")}. Delete some.`);
  }
}

/** The cases do not record what they lack of their file, such as checks that were skipped, so only the warnings can say. */
async function lastingWarnings(tx: Tx, workspaceId: string, id: string): Promise<VersionWarning[]> {
  const { warnings } = await tx.datasetVersion.findFirstOrThrow({ where: { workspaceId, id } });
  return (warnings as VersionWarning[]).flatMap(({ code, message }) => {
    if (code === "partly-graded")
      return { code: "was-partly-graded", message: `In the imported file, ${message}` };
    return code === "skipped-checks" || importGapOf({ code, message }) ? { code, message } : [];
  });
}

/** Applies the changes to the latest version, whichever was on show, so a colleague's other changes are kept. */
export function saveChanges(
  db: Db,
  actor: Actor,
  input: z.output<typeof changesSchema>,
): Promise<SavedVersion> {
  const { workspaceId } = actor;
  const { datasetId, note } = input;
  return withSealingLock(db, workspaceId, async (tx) => {
    const latest = await latestVersion(tx, workspaceId, datasetId);
    const drafts = await takeDrafts(tx, { workspaceId, datasetId }, input.draftIds);
    const present = await loadCases(tx, workspaceId, latest.id);
    const changes = locate(present, [
      ...input.edit,
      ...input.remove.map((seen) => ({ ...seen, content: null })),
    ]);
    const set = { kind: latest.kind, labels: [...latest.labels] };
    const revisions: Revision[] = [];
    function revise(before: Case | undefined, after: Case): Case {
      if (!before || digestOf(before) !== digestOf(after)) revisions.push({ before, after });
      if (after.label && !set.labels.includes(after.label)) set.labels.push(after.label);
      return after;
    }

    const kept = present.flatMap((before) => {
      const content = changes.get(before)?.content;
      if (content === undefined) return before;
      return content === null ? [] : revise(before, caseOf(content, before, set));
    });
    const counts = { edited: revisions.length, removed: present.length - kept.length };
    let number = input.add.length + drafts.length > 0 ? await lastNumber(tx, workspaceId, datasetId) : 0n;
    const added = [
      ...input.add.map((content) => revise(undefined, caseOf(content, { id: String(++number) }, set))),
      ...drafts.map((content) => revise(undefined, { ...content, id: String(++number) })),
    ];
    if (revisions.length + counts.removed === 0) {
      throw new ConflictError(`Nothing differs from version ${latest.number}, so no version was made.`);
    }
    const cases = kept.concat(added);
    checkCount(cases.length);
    await carryHistory(tx, { workspaceId, datasetId }, present, revisions);

    const { grader, warnings } = describeCases(cases);
    const own = warnings.map(({ lines = [], ...warning }) => ({
      ...warning,
      caseIds: lines.flatMap((line) => cases[line - 1]?.id ?? []),
    }));
    return addVersion(tx, actor, {
      datasetId,
      cases,
      fileName: "",
      note,
      grader,
      warnings: [...(await lastingWarnings(tx, workspaceId, latest.id)), ...own],
      details: { ...counts, added: added.length, modelWritten: drafts.length, note },
    });
  });
}
