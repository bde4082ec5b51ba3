import { type Db, Prisma, type Tx } from "@whetstone/db";
import { refuseSecrets } from "@whetstone/formats/secrets";

import type { Actor } from "../access/roles";
import { ConflictError } from "../errors";
import { readStored } from "../runs/stored";
import { announceReview } from "../webhooks/events/reviews";
import { writeComment } from "./comments";
import { type FoundReview, isStale, lockOwnReview, type Seen, type WaitingMerge } from "./find";
import { type Choice, mergeFolders } from "./model/merge";
import { carryOver, keepText, type Merging, putUp, type Work } from "./model/steps";
import { assertNotLive, baseOf, defaultTitle, hasDefaultTitle, proposalOf, type Subject } from "./request";
import { saveRevision } from "./revise";
import { withRunNotes } from "./run-notes";
import { findVersion, type Version } from "./version";
import { fileName } from "./view/edits";
import { openWork, storeWork } from "./work";

export type OpenMerge = Merging & {
  kind: WaitingMerge["kind"];
  choices: WaitingMerge["choices"];
  version: Version;
};

/** Recomputes a merge from its inputs. They never change, so it has the same clashes each time. */
export async function openMerge(db: Db | Tx, review: FoundReview, merge: WaitingMerge): Promise<OpenMerge> {
  const { kind, choices } = merge;
  const find = (id: string): Promise<Version> => findVersion(db, review.workspaceId, id);
  const [version, newBase] = [await find(merge.versionId), await find(merge.baseVersionId)];
  const { lastBuiltOnId } = merge;
  const carried =
    lastBuiltOnId && review.carriedToId
      ? ([await find(lastBuiltOnId), await find(review.carriedToId)] as const)
      : ([newBase, newBase] as const);
  const { folders, ...work } = await openWork(db, review, {
    versions: [review.proposed, version, newBase, ...carried],
  });
  const [last, theirs, base, carriedFrom, carriedTo] = folders;
  // Changes carried over from the live version are not a reviewer's, so an author who has pulled them may rewrite them
  // without a clash.
  const earlier = mergeFolders(last, carriedFrom, carriedTo).folder;
  const merging =
    kind === "live"
      ? carryOver(work, base, choices)
      : putUp(work, { earlier, version: theirs, base }, choices);
  return { ...merging, kind, choices, version };
}

async function withNotesOfRun(tx: Tx, work: Work, runId: string | null, version: Version): Promise<Work> {
  const run = runId && (await tx.run.findFirst({ where: { workspaceId: version.workspaceId, id: runId } }));
  return run ? { ...work, notes: await withRunNotes(tx, work.notes, readStored(run), version) } : work;
}

/** `clashes` counts those that still wait to be settled. */
type Merged = { revision: number; clashes: number };

/** Finishes the merge when it has no unsettled clash. Otherwise it is stored, and the text stays as it was. */
async function saveMerge(
  tx: Tx,
  actor: Actor,
  review: FoundReview,
  merge: WaitingMerge,
  describe: (merging: OpenMerge) => string,
): Promise<Merged> {
  const merging = await openMerge(tx, review, merge);
  const { work, version, choices } = merging;
  const change = describe(merging);
  if (!work) {
    const saved = await saveRevision(tx, actor, review, { columns: { merge }, change });
    return { ...saved, clashes: merging.clashes.filter(({ key }) => !choices[key]).length };
  }
  const { baseVersionId, runId } = merge;
  const isNewVersion = merge.kind === "version";
  const columns = {
    ...(await storeWork(tx, review, isNewVersion ? await withNotesOfRun(tx, work, runId, version) : work)),
    ...{ baseVersionId, runId, moved: review.moved || baseVersionId !== review.baseVersionId },
    merge: Prisma.DbNull,
    ...(isNewVersion ? { proposedVersionId: version.id } : { carriedToId: version.id }),
    ...(merge.lastBuiltOnId && { carriedToId: null }),
    ...(isNewVersion &&
      hasDefaultTitle(review) && { title: defaultTitle(review.skill.name, version.number) }),
  };
  return { ...(await saveRevision(tx, actor, review, { columns, change })), clashes: 0 };
}

/** Makes the live version a stale review's base. Its edits are carried over, or with `keepText` its whole text. */
export function moveToLive(db: Db, actor: Actor, input: Seen & { keepText: boolean }): Promise<Merged> {
  return db.$transaction(async (tx) => {
    const review = await lockOwnReview(tx, actor, input);
    if (!isStale(review)) throw new ConflictError("This review is already based on the live version.");
    if (review.merge?.kind === "version") {
      throw new ConflictError("A new version of this review has clashes. Settle them before you move it.");
    }
    const live = await findVersion(tx, review.workspaceId, review.skill.liveVersionId ?? "");
    if (!input.keepText) {
      const merge = { versionId: live.id, baseVersionId: live.id, runId: review.runId, choices: {} };
      return saveMerge(tx, actor, review, { ...merge, kind: "live" }, ({ work }) =>
        work
          ? `carried the edits over to version ${live.number}`
          : `began to carry the edits over to version ${live.number}`,
      );
    }
    const { folders, ...work } = await openWork(tx, review, { versions: [live] });
    const kept = await storeWork(tx, review, keepText(work, folders[0], live.number));
    const columns = { ...kept, baseVersionId: live.id, moved: true, merge: Prisma.DbNull };
    const change = `kept the text as it was, and made version ${live.number} its base`;
    return { ...(await saveRevision(tx, actor, review, { columns, change })), clashes: 0 };
  });
}

export type NewVersionInput = Seen & Subject & { note?: string | undefined };

/** `changed` is false when the review already had this version. */
export type PutUp = Merged & { changed: boolean };

/**
 * Merges a newly proposed version into a review. Any merge that was still waiting is abandoned, since the new version
 * replaces it.
 */
export function mergeNewVersion(db: Db, actor: Actor, input: NewVersionInput): Promise<PutUp> {
  return db.$transaction(async (tx) => {
    const review = await lockOwnReview(tx, actor, input);
    const { version, run } = await proposalOf(tx, actor, input);
    if (version.skillId !== review.skillId) {
      throw new ConflictError(
        `That is not a version of ${review.skill.name}. Request a separate review for it.`,
      );
    }
    const liveVersionId = review.skill.liveVersionId ?? "";
    assertNotLive(version, liveVersionId);
    const builtOn = await baseOf(tx, version, liveVersionId);
    if (input.note) await writeComment(tx, actor, review, { thread: null, text: input.note });
    await tx.review.update({ where: { id: review.id }, data: { status: "open" } });
    if (review.status !== "open")
      await announceReview(tx, actor, review, { type: "review.requested", again: true, note: input.note });

    const waiting = review.merge;
    if (version.id === (waiting?.kind === "version" ? waiting.versionId : review.proposedVersionId)) {
      const found = waiting ? (await openMerge(tx, review, waiting)).clashes : [];
      const clashes = found.filter(({ key }) => !waiting?.choices[key]).length;
      return { revision: review.revision, changed: false, clashes };
    }
    // If the new version has the same base as the author's last one, the review keeps its base and the changes carried
    // over to it.
    const lastBuiltOn = await baseOf(tx, review.proposed, review.baseVersionId);
    const bases =
      builtOn.id === lastBuiltOn.id
        ? { baseVersionId: review.baseVersionId }
        : { baseVersionId: builtOn.id, lastBuiltOnId: lastBuiltOn.id };
    const merge = { ...bases, versionId: version.id, runId: run?.id ?? review.runId, choices: {} };
    const change = (): string => `proposed version ${version.number} instead`;
    return { ...(await saveMerge(tx, actor, review, { ...merge, kind: "version" }, change)), changed: true };
  });
}

/** Records a choice for one clash. The last one finishes the merge. Without `clash` it only tries to finish. */
export function settleClash(
  db: Db,
  actor: Actor,
  input: Seen & { clash?: string | undefined; choice: Choice },
): Promise<Merged> {
  const { clash: key, choice } = input;
  return db.$transaction(async (tx) => {
    const review = await lockOwnReview(tx, actor, input);
    const { merge } = review;
    if (!merge) throw new ConflictError("This review has no clash to settle. Reload it.");
    if (choice.take === "text") refuseSecrets([{ path: "your text", bytes: Buffer.from(choice.text) }]);
    const choices = { ...merge.choices, ...(key && { [key]: choice }) };
    return saveMerge(tx, actor, review, { ...merge, choices }, ({ clashes, version, work }) => {
      if (!key && work) return `finished merging version ${version.number}`;
      const clash = clashes.find((one) => one.key === key);
      if (!clash) throw new ConflictError("This review has no such clash. Reload it.");
      const how = {
        mine: "the review's side",
        theirs: `version ${version.number}'s side`,
        text: "their own text",
      };
      const place = clash.kind === "lines" ? `at line ${clash.line} of` : "in";
      return `settled the clash ${place} ${fileName(clash.path)} with ${how[choice.take]}`;
    });
  });
}
