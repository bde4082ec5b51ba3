import { InputError } from "@whetstone/core";
import type { Db, Prisma, Tx } from "@whetstone/db";
import { readSkill } from "@whetstone/formats";

import { type Actor, holds } from "../access/roles";
import { ConflictError, ForbiddenError } from "../errors";
import { addSkillVersion, type FileEntry, type SavedSkillVersion } from "../skills/versions";
import { carryOver, type EditList, editTo, listOn, setTicked, type Texts, textsOf } from "./edits/edit-list";
import { auditReview, type FoundReview, isStale, lockReview, type Seen } from "./find";
import { contentOf, findVersion, textsIn } from "./version";

export function mayChange(actor: Actor, { requestedById }: Pick<FoundReview, "requestedById">): boolean {
  if (requestedById === actor.userId) return holds(actor.role, "reviews:write");
  return holds(actor.role, "reviews:decide") && actor.apiKeyId === undefined;
}

/** As `lockReview`, for the person who asked or a reviewer. */
export async function lockOwnReview(tx: Tx, actor: Actor, seen: Seen): Promise<FoundReview> {
  const review = await lockReview(tx, actor, seen);
  if (mayChange(actor, review)) return review;
  throw new ForbiddenError(
    `Only ${review.requestedByName} or a reviewer can change this review. Leave a comment.`,
  );
}

type Revision = { columns: Prisma.ReviewUncheckedUpdateInput & { contentHash: string }; change: string };

/** Any change is a new revision, which voids the approvals so far. */
function revise(
  db: Db,
  actor: Actor,
  seen: Seen,
  make: (review: FoundReview, tx: Tx) => Revision | Promise<Revision>,
): Promise<{ revision: number }> {
  return db.$transaction(async (tx) => {
    const review = await lockOwnReview(tx, actor, seen);
    const { columns, change } = await make(review, tx);
    const revision = review.revision + 1;
    await tx.review.update({ where: { id: review.id }, data: { ...columns, revision, status: "open" } });
    await auditReview(tx, actor, review, "review.revise", { change, contentHash: columns.contentHash });
    return { revision };
  });
}

const withEdits = ({ proposed, base }: FoundReview, edits: EditList): Revision["columns"] =>
  contentOf(edits, [proposed, base], proposed.files);

export function tickEdit(
  db: Db,
  actor: Actor,
  input: Seen & { edit: number; ticked: boolean },
): Promise<{ revision: number }> {
  return revise(db, actor, input, (review) => {
    const edit = review.edits.edits[input.edit - 1];
    if (!edit || edit.dropped)
      throw new InputError(`This review has no edit ${input.edit} to tick. Reload it.`);
    const verb = input.ticked ? "ticked" : "unticked";
    if (edit.ticked === input.ticked) throw new ConflictError(`Edit ${edit.number} is already ${verb}.`);
    const edits = setTicked(review.edits, edit.number, input.ticked);
    return { columns: withEdits(review, edits), change: `${verb} edit ${edit.number}` };
  });
}

export function touchUp(db: Db, actor: Actor, input: Seen & Partial<Texts>): Promise<{ revision: number }> {
  return revise(db, actor, input, (review) => {
    const present = textsOf(review.edits);
    const texts = { skill: input.skill ?? present.skill, guidance: input.guidance ?? present.guidance };
    if (texts.skill.trim() === "") throw new InputError("The skill is empty. Write its instructions.");
    // It is read as the saved file will be, so that what is shown is what goes live.
    const bytes = new TextEncoder().encode(texts.skill);
    readSkill(bytes);
    const edits = editTo(review.edits, textsIn({ bytes, guidance: texts.guidance }), {
      kind: "touch-up",
      by: actor.name,
    });
    if (edits === review.edits)
      throw new ConflictError("The text is the same as before. Change it, or cancel.");
    return { columns: withEdits(review, edits), change: "touched up the text" };
  });
}

/** The version that holds the text under review. It is made when the text is first measured or approved. */
export function saveAsVersion(tx: Tx, actor: Actor, review: FoundReview): Promise<SavedSkillVersion> {
  const { skillId, bytes, guidance, proposed, number, runId } = review;
  return addSkillVersion(tx, actor, {
    skillId,
    parentId: proposed.id,
    fromRunId: runId ?? undefined,
    bytes,
    guidance,
    files: proposed.files,
    note: `As changed in review ${number}.`,
  });
}

/** The live version's files, with what the proposal added, changed or removed. */
function mergeFiles({ base, proposed }: FoundReview, live: readonly FileEntry[]): FileEntry[] {
  const at = (files: readonly FileEntry[], path: string): FileEntry | undefined =>
    files.find((file) => file.path === path);
  const paths = new Set([...live, ...proposed.files].map(({ path }) => path));
  return [...paths].sort().flatMap((path) => {
    const [was, mine] = [at(base.files, path), at(proposed.files, path)];
    const untouched = was?.hash === mine?.hash && was?.executable === mine?.executable;
    return (untouched ? at(live, path) : mine) ?? [];
  });
}

/** Makes the live version a stale review's base. Its edits are carried over, or with `keepText` its whole text. */
export function moveToLive(
  db: Db,
  actor: Actor,
  input: Seen & { keepText: boolean },
): Promise<{ revision: number }> {
  return revise(db, actor, input, async (review, tx) => {
    const { workspaceId, skillId, proposed, number } = review;
    if (!isStale(review)) throw new ConflictError("This review is already based on the live version.");
    const live = await findVersion(tx, workspaceId, review.skill.liveVersionId ?? "");
    const source = { kind: "version", version: proposed.number } as const;
    const edits = input.keepText
      ? editTo(listOn(textsIn(live), review.edits.edits), textsOf(review.edits), source)
      : carryOver(review.edits, textsIn(live));
    const files = input.keepText ? proposed.files : mergeFiles(review, live.files);
    const content = contentOf(edits, input.keepText ? [proposed, live] : [live, proposed], files);
    const { skillVersionId } = await addSkillVersion(tx, actor, {
      skillId,
      parentId: live.id,
      carriedFromId: proposed.id,
      bytes: content.bytes,
      guidance: content.guidance,
      files,
      note: `Review ${number}, moved to version ${live.number}.`,
    });
    return {
      columns: { ...content, baseVersionId: live.id, proposedVersionId: skillVersionId, moved: true },
      change: `${input.keepText ? "set the text against" : "carried the edits over to"} version ${live.number}`,
    };
  });
}
