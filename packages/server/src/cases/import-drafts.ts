// Drafts that were made elsewhere: by `whetstone draft`, or by `whetstone harvest`.

import { type CaseKind, InputError, inputKey, type ListedSkill } from "@whetstone/core";
import { type CaseDraft, kindOfDraft, type Showable } from "@whetstone/core/drafting";
import { counted } from "@whetstone/core/wording";
import type { Db } from "@whetstone/db";
import { readDraftsFile } from "@whetstone/formats/drafts";

import type { Actor } from "../access/roles";
import { recordAudit } from "../audit/record";
import { toCase } from "../datasets/cases";
import { type FoundVersion, latestVersion } from "../datasets/queries";
import { withSealingLock } from "../datasets/versions";
import { findRivals } from "../runs/rivals";
import { caseOf, contentSchema } from "./content";
import { addDrafts, checkRoom, type DatasetKey, discardedDrafts, MOST_WAITING, newAmong } from "./drafts";
import { chooseExamples, openCases, spendExamples } from "./examples";

type Target = { id: string; name: string; kind: CaseKind };

/** The datasets that have these names, or with none those that are linked to the skill. There is at most one of each kind. */
export async function draftTargets(
  db: Db,
  workspaceId: string,
  { skill, names }: { skill: string; names: string[] },
): Promise<Target[]> {
  const found = (await db.dataset.findMany({
    where: {
      workspaceId,
      generated: false,
      ...(names.length > 0 ? { name: { in: names } } : { skill: { name: skill } }),
    },
    select: { id: true, name: true, kind: true },
    orderBy: { name: "asc" },
  })) as Target[];
  const absent = names.find((name) => !found.some((each) => each.name === name));
  if (absent !== undefined)
    throw new InputError(`The workspace has no dataset named “${absent}”. Check --dataset.`);
  if (found.length === 0)
    throw new InputError(
      `No dataset in the workspace is linked to the skill ${skill}. Name one with --dataset.`,
    );
  if (new Set(found.map(({ kind }) => kind)).size === found.length) return found;
  const listed = found.map(({ name, kind }) => `${name} (${kind})`).join(", ");
  throw new InputError(`Drafts go to one dataset of each kind. Choose with --dataset from ${listed}.`);
}

/** What a drafting model on someone's own computer may see of a dataset. With `spend`, the examples are recorded as used. */
export function lendExamples(
  db: Db,
  { workspaceId, datasetId }: DatasetKey,
  spend: boolean,
): Promise<Showable & { kind: CaseKind; rivals: ListedSkill[] }> {
  return withSealingLock(db, workspaceId, async (tx) => {
    const version = await latestVersion(tx, workspaceId, datasetId);
    const { skillId } = await tx.dataset.findFirstOrThrow({ where: { workspaceId, id: datasetId } });
    const chosen = await chooseExamples(tx, workspaceId, version);
    if (spend) await spendExamples(tx, workspaceId, datasetId, chosen.examples);
    return {
      ...chosen,
      kind: version.kind,
      open: await openCases(tx, workspaceId, version),
      rivals: await findRivals(tx, workspaceId, skillId ?? undefined, undefined),
    };
  });
}

/** Holds a draft to the rules for a case that is typed in the editor. */
async function checked(
  { id, content, reason, source }: CaseDraft & { id: number },
  set: FoundVersion,
): Promise<CaseDraft> {
  const { data, error } = await contentSchema.safeParseAsync(content);
  if (!data) throw new InputError(`Draft ${id}: ${error.issues[0]?.message}`);
  const { id: _id, ...tidy } = caseOf(data, { id: "", writtenBy: content.writtenBy }, set);
  return { content: tidy, reason, source };
}

export type Imported = { added: number; copies: number; otherKind: number };

/** Puts a file's drafts of the dataset's kind with those that wait. What the file says of accepting them plays no part. */
export async function importDrafts(
  db: Db,
  actor: Actor,
  datasetId: string,
  bytes: Uint8Array,
): Promise<Imported> {
  const { workspaceId } = actor;
  const key = { workspaceId, datasetId };
  const set = await latestVersion(db, workspaceId, datasetId);
  const file = readDraftsFile(bytes);
  const own = file.drafts.filter((draft) => kindOfDraft(draft) === set.kind);
  if (own.length === 0)
    throw new InputError(
      `The file has no ${set.kind} drafts, and this is a ${set.kind} set. Import it into another dataset.`,
    );
  if (own.length > MOST_WAITING)
    throw new InputError(
      `The file has ${counted(own.length, "draft")}, and at most ${MOST_WAITING} can wait. Delete some.`,
    );
  const drafts = await Promise.all(own.map((draft) => checked(draft, set)));

  return withSealingLock(db, workspaceId, async (tx) => {
    // A second harvest of the same logs must not bring back what someone has discarded.
    const discarded = new Set((await discardedDrafts(tx, key)).map(({ content }) => inputKey(content)));
    const fresh = await newAmong(
      tx,
      key,
      drafts.filter(({ content }) => !discarded.has(inputKey(content))),
    );
    await checkRoom(tx, key, fresh.length);
    await addDrafts(tx, key, fresh);
    const seen = await tx.case.findMany({
      where: { workspaceId, versionId: set.id, inputKey: { in: file.examplesSeen } },
    });
    await spendExamples(tx, workspaceId, datasetId, seen.map(toCase));
    const counts = {
      added: fresh.length,
      copies: own.length - fresh.length,
      otherKind: file.drafts.length - own.length,
    };
    await recordAudit(tx, actor, { action: "dataset.importDrafts", targetId: datasetId, details: counts });
    return counts;
  });
}
