import { type Case, excerpt, InputError, LIMITS } from "@whetstone/core";
import { type CaseDraft, withoutRepeats } from "@whetstone/core/drafting";
import { counted } from "@whetstone/core/wording";
import type { Db, Tx } from "@whetstone/db";
import { describeCases, importGapOf } from "@whetstone/formats";
import { z } from "zod";

import type { Actor } from "../access/roles";
import { digestOf, loadCases } from "../datasets/cases";
import { checkFiles } from "../datasets/files";
import { latestVersion, type VersionWarning } from "../datasets/queries";
import { addVersion, type SavedVersion, withSealingLock } from "../datasets/versions";
import { ConflictError } from "../errors";
import { lookupField, textField } from "../uploads/fields";
import { carryHistory, type Revision } from "./carry-history";
import { type Content, caseOf, contentSchema } from "./content";
import { type DatasetKey, takeDrafts } from "./drafts";
import { locate, type Seen } from "./locate";
import { type Identity, identitySchema, type Outcome, recordChanges, savedChanges } from "./saved-changes";

const MOST_CHANGES = 1000;
const TOO_MANY = `One save can include at most ${counted(MOST_CHANGES, "change")} of each kind (add, edit or delete). Upload a file instead.`;

function listOf<Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodArray<Item>> {
  return z.array(item).max(MOST_CHANGES, TOO_MANY).default([]);
}

/** A change with an identity is applied only once, even if it is sent again in another batch. */
const identified = { identity: identitySchema.optional() };
const seenSchema = z.object({ caseId: lookupField, digest: lookupField, ...identified });

export const changesSchema = z.object({
  datasetId: lookupField,
  note: textField("The note", 500).trim().default(""),
  add: listOf(contentSchema.extend(identified)),
  edit: listOf(seenSchema.extend({ content: contentSchema })),
  remove: listOf(seenSchema),
  /** The drafts to accept, and by id the digests that they had when the person looked. */
  draftIds: listOf(lookupField),
  draftDigests: z.record(lookupField, lookupField).default({}),
});

type Changes = z.output<typeof changesSchema>;
type Identified = { identity?: Identity | undefined };
type Addition = Identified & { content: Content };
/** Null content removes the case. */
type Alteration = Identified & Seen & { content: Content | null };

/**
 * Leaves out the changes that an earlier save has made. One that the person has revised since is made to the case as
 * that save left it, so a case that was added and then reworded is not added again.
 */
async function stillToMake(
  tx: Tx,
  where: DatasetKey,
  { add, edit, remove }: Changes,
): Promise<{ additions: Addition[]; alterations: Alteration[]; repeats: number }> {
  const all: (Addition | Alteration)[] = [
    ...edit,
    ...remove.map((seen) => ({ ...seen, content: null })),
    ...add.map(({ identity, ...content }) => ({ identity, content })),
  ];
  const saved = await savedChanges(
    tx,
    where,
    all.flatMap(({ identity }) => identity?.key ?? []),
  );
  const [additions, alterations]: [Addition[], Alteration[]] = [[], []];
  for (const change of all) {
    const earlier = saved.get(change.identity?.key);
    if (earlier && earlier.stamp === change.identity?.stamp) continue;
    if (earlier) alterations.push({ ...change, caseId: earlier.caseId, digest: earlier.digest });
    else if ("caseId" in change) alterations.push(change);
    else additions.push(change);
  }
  return { additions, alterations, repeats: all.length - additions.length - alterations.length };
}

/** Matches each alteration to its case. Throws if any of those cases has changed since the user saw it. */
function byCase(present: readonly Case[], alterations: readonly Alteration[]): Map<Case, Alteration> {
  const located = locate(present, alterations);
  const found = new Map<Case, Alteration>();
  for (const [alteration, match] of located) {
    if (found.has(match)) throw new InputError(`Case ${match.id} is changed twice. Undo one change.`);
    found.set(match, alteration);
  }
  const lost = alterations.filter((each) => !located.has(each)).map(({ caseId }) => caseId);
  if (lost.length === 0) return found;
  const which = `${lost.length === 1 ? "case" : "cases"} ${lost.slice(0, 10).join(", ")}${lost.length > 10 ? " and more" : ""}`;
  throw new ConflictError(
    `Someone has changed or deleted ${which} since you looked, so nothing was saved. Choose whose text to keep, then save again.`,
  );
}

/** The highest numeric case id in any version. New ids start above it, so that a deleted case's id is never reused. */
async function lastNumber(tx: Tx, workspaceId: string, datasetId: string): Promise<bigint> {
  const [{ last }] = await tx.$queryRaw<[{ last: string }]>`
    SELECT coalesce(max(c."caseId"::numeric), 0)::text AS last
    FROM "Case" c JOIN "DatasetVersion" v ON v.id = c."versionId"
    WHERE v."workspaceId" = ${workspaceId} AND v."datasetId" = ${datasetId} AND c."caseId" ~ '^[0-9]+$'`;
  return BigInt(last);
}

/** A draft can become a copy while it waits: by an edit, or when the dataset gains a case. */
function refuseCopies(drafts: readonly CaseDraft["content"][], others: readonly Case[]): void {
  const fresh = withoutRepeats(
    drafts.map((content) => ({ content })),
    others,
  ).map(({ content }) => content);
  const copy = drafts.find((content) => !fresh.includes(content));
  if (!copy) return;
  throw new ConflictError(
    `The draft “${excerpt(copy.input, 80)}” is a copy of another case, so nothing was saved. Edit or discard it, then save again.`,
  );
}

function checkCount(count: number): void {
  if (count === 0) throw new InputError("That would leave no case. Keep one, or delete the dataset.");
  if (count > LIMITS.datasetCases) {
    throw new InputError(`That is over the limit of ${counted(LIMITS.datasetCases, "case")}. Delete some.`);
  }
}

/**
 * The import warnings to copy to an edited version. They are the only record of what the import dropped, such as
 * skipped checks.
 */
async function lastingWarnings(tx: Tx, workspaceId: string, id: string): Promise<VersionWarning[]> {
  const { warnings } = await tx.datasetVersion.findFirstOrThrow({ where: { workspaceId, id } });
  return (warnings as VersionWarning[]).flatMap(({ code, message }) => {
    if (code === "partly-graded")
      return { code: "was-partly-graded", message: `In the imported file, ${message}` };
    return code === "skipped-checks" || importGapOf({ code, message }) ? { code, message } : [];
  });
}

/**
 * Applies the changes to the latest version, even if the user was viewing an older one, so that a colleague's other
 * changes are kept.
 */
export function saveChanges(db: Db, actor: Actor, input: Changes): Promise<SavedVersion> {
  const { workspaceId } = actor;
  const { datasetId, note } = input;
  return withSealingLock(db, workspaceId, async (tx) => {
    const latest = await latestVersion(tx, workspaceId, datasetId);
    const where = { workspaceId, datasetId };
    const drafts = await takeDrafts(tx, where, input.draftIds, input.draftDigests);
    const { additions, alterations, repeats } = await stillToMake(tx, where, input);
    const present = await loadCases(tx, workspaceId, latest.id);
    const changes = byCase(present, alterations);
    const set = { kind: latest.kind, labels: [...latest.labels] };
    const revisions: Revision[] = [];
    function revise(before: Case | undefined, after: Case): Case {
      if (!before || digestOf(before) !== digestOf(after)) revisions.push({ before, after });
      if (after.label && !set.labels.includes(after.label)) set.labels.push(after.label);
      return after;
    }

    const outcomes: Outcome[] = [];
    function make({ identity }: Identified, before: Case | undefined, after: Case): Case {
      if (identity) outcomes.push({ ...identity, caseId: after.id, digest: digestOf(after) });
      return revise(before, after);
    }

    const kept = present.flatMap((before) => {
      const change = changes.get(before);
      if (!change) return before;
      if (change.content) return make(change, before, caseOf(change.content, before, set));
      if (change.identity) outcomes.push({ ...change.identity, caseId: before.id, digest: null });
      return [];
    });
    const counts = { edited: revisions.length, removed: present.length - kept.length };
    let number = additions.length + drafts.length > 0 ? await lastNumber(tx, workspaceId, datasetId) : 0n;
    const added = [
      ...additions.map((each) => make(each, undefined, caseOf(each.content, { id: String(++number) }, set))),
      ...drafts.map((content) => revise(undefined, { ...content, id: String(++number) })),
    ];
    refuseCopies(drafts, kept.concat(added.slice(0, additions.length)));
    if (revisions.length + counts.removed === 0) {
      // All that was asked for is in the latest version already.
      if (repeats + input.draftIds.length > 0)
        return { datasetId, datasetVersionId: latest.id, number: latest.number };
      throw new ConflictError(`Nothing differs from version ${latest.number}, so no version was made.`);
    }
    const cases = kept.concat(added);
    checkCount(cases.length);
    await checkFiles(tx, where, cases);
    await carryHistory(tx, where, present, revisions);

    const { grader, warnings } = describeCases(cases);
    const own = warnings.map(({ lines = [], ...warning }) => ({
      ...warning,
      caseIds: lines.flatMap((line) => cases[line - 1]?.id ?? []),
    }));
    const saved = await addVersion(tx, actor, {
      datasetId,
      cases,
      fileName: "",
      note,
      grader,
      warnings: [...(await lastingWarnings(tx, workspaceId, latest.id)), ...own],
      details: {
        ...counts,
        added: added.length,
        modelWritten: drafts.filter(({ writtenBy }) => writtenBy).length,
        note,
      },
    });
    await recordChanges(tx, where, saved.datasetVersionId, outcomes);
    return saved;
  });
}
