import { InputError } from "@whetstone/core";
import type { Db, Prisma, Tx } from "@whetstone/db";
import { readSkill, writeText } from "@whetstone/formats";
import { refuseSecrets } from "@whetstone/formats/secrets";

import type { Actor } from "../access/roles";
import { ConflictError } from "../errors";
import { addSkillVersion, type SavedSkillVersion } from "../skills/versions";
import { announceReview } from "../webhooks/events/reviews";
import { assertSettled, auditReview, type FoundReview, lockOwnReview, type Seen } from "./find";
import {
  bytesOf,
  type Folder,
  fileOf,
  GUIDANCE,
  isSameFile,
  SKILL,
  shown,
  shownText,
  withFiles,
} from "./model/folder";
import { mergeFolders } from "./model/merge";
import * as steps from "./model/steps";
import { fileName } from "./view/edits";
import { openWork, storeWork } from "./work";

/** `change` finishes a sentence that starts with the person's name. */
export type Revision = { columns: Prisma.ReviewUncheckedUpdateInput; change: string };

/** Any change is a new revision, which voids the approvals so far. */
export async function saveRevision(
  tx: Tx,
  actor: Actor,
  review: FoundReview,
  { columns, change }: Revision,
): Promise<{ revision: number }> {
  const { revision, contentHash } = await tx.review.update({
    where: { id: review.id },
    data: { ...columns, revision: review.revision + 1 },
    select: { revision: true, contentHash: true },
  });
  await auditReview(tx, actor, review, "review.revise", { change, contentHash });
  return { revision };
}

/** The author's own change answers a request for changes. A reviewer's change leaves the request standing. */
async function saveEdit(
  tx: Tx,
  actor: Actor,
  review: FoundReview,
  work: steps.Work,
  change: string,
): Promise<{ revision: number }> {
  const status = review.requestedById === actor.userId ? "open" : review.status;
  const columns = { ...(await storeWork(tx, review, work)), status };
  if (status !== review.status)
    await announceReview(tx, actor, review, { type: "review.requested", again: true });
  return saveRevision(tx, actor, review, { columns, change });
}

export function tickEdit(
  db: Db,
  actor: Actor,
  input: Seen & { edit: number; ticked: boolean },
): Promise<{ revision: number }> {
  const { edit, ticked } = input;
  return db.$transaction(async (tx) => {
    const review = await lockOwnReview(tx, actor, input);
    assertSettled(review);
    const work = await openWork(tx, review);
    const card = work.draft.cards[edit - 1];
    if (!card) throw new InputError(`This review has no edit ${edit} to tick. Reload it.`);
    const verb = ticked ? "ticked" : "unticked";
    if (card.ticked === ticked) throw new ConflictError(`Edit ${edit} is already ${verb}.`);
    const place = card.kind === "lines" ? `at line ${card.start + 1} of` : "of";
    const change = `${verb} the edit ${place} ${fileName(card.path)}`;
    return saveEdit(tx, actor, review, steps.tick(work, card, ticked, actor.name), change);
  });
}

/** `from` is the text that the person began with. Without it they began with the file as it is now. */
type Typed = { path: string; text: string; from?: string | undefined };

/** Merges the typed text with whatever others have changed in the file since the typing began. */
function mergeTyping(present: string, { path, text, from = present }: Typed): string {
  const folderOf = (own: string): Folder => new Map([[path, fileOf(Buffer.from(shown(own)))]]);
  const { folder, clashes } = mergeFolders(folderOf(text), folderOf(from), folderOf(present));
  if (clashes.length > 0) {
    throw new ConflictError(
      `Someone has changed the same lines of ${fileName(path)} since you began. Copy what you typed, cancel, and touch up the new text.`,
    );
  }
  return shown(from) === present ? text : shownText(folder, path);
}

/** Only the lines that differ from the typed text are rewritten. All the others keep their bytes. */
function withTyped(folder: Folder, typed: Typed): Folder {
  const { path } = typed;
  const text = mergeTyping(shownText(folder, path), typed);
  const file = folder.get(path);
  if (!file && path !== GUIDANCE) throw new InputError(`This review has no file ${path}. Reload it.`);
  if (shown(text) === shownText(folder, path)) return folder;
  if (path === GUIDANCE && text.trim() === "") return withFiles(folder, [[path, undefined]]);
  if (path === SKILL && text.trim() === "")
    throw new InputError("The skill is empty. Write its instructions.");
  const bytes = writeText(file ? bytesOf(file) : new Uint8Array(), text);
  if (path === SKILL) readSkill(bytes);
  refuseSecrets([{ path: fileName(path), bytes }]);
  return withFiles(folder, [[path, fileOf(bytes, file?.executable)]]);
}

type TouchUpInput = Seen & {
  skill?: string | undefined;
  guidance?: string | undefined;
  files?: Typed[] | undefined;
};

export function touchUp(db: Db, actor: Actor, input: TouchUpInput): Promise<{ revision: number }> {
  const { skill, guidance, files = [] } = input;
  const typed = [{ path: SKILL, text: skill }, { path: GUIDANCE, text: guidance }, ...files].filter(
    (file): file is Typed => file.text !== undefined,
  );
  return db.$transaction(async (tx) => {
    const review = await lockOwnReview(tx, actor, input);
    assertSettled(review);
    const paths = typed.map(({ path }) => path);
    const work = await openWork(tx, review, { paths });
    const text = typed.reduce(withTyped, work.draft.text);
    const changed = [...new Set(paths)].filter(
      (path) => !isSameFile(text.get(path), work.draft.text.get(path)),
    );
    if (changed.length === 0) {
      throw new ConflictError("The text is the same as before. Change it, or cancel.");
    }
    const what = changed.every((path) => path === SKILL) ? "the text" : changed.map(fileName).join(", ");
    return saveEdit(tx, actor, review, steps.touchUp(work, text, actor.name), `touched up ${what}`);
  });
}

/** The version that holds the text under review. It is made when the text is first measured or approved. */
export function saveAsVersion(tx: Tx, actor: Actor, review: FoundReview): Promise<SavedSkillVersion> {
  const { skillId, bytes, guidance, files, base, proposed, number, runId, moved } = review;
  return addSkillVersion(tx, actor, {
    ...{ skillId, bytes, guidance, files, guidanceEncoding: proposed.guidanceEncoding },
    // A text that was carried over descends from both the base and the proposal, so cases used for either count as used
    // for it.
    ...(moved ? { parentId: base.id, carriedFromId: proposed.id } : { parentId: proposed.id }),
    fromRunId: runId ?? undefined,
    note: `As changed in review ${number}.`,
  });
}
