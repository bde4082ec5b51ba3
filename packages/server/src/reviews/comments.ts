import { excerpt, InputError } from "@whetstone/core";
import type { Db, Review, Tx } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { ConflictError } from "../errors";
import { auditReview, type FoundReview, lockAnyReview } from "./find";
import type { Card } from "./model/cards";
import { addNote, cardFinder, type Note } from "./model/notes";
import { openWork } from "./work";

const AUDITED_CHARS = 200;

/** Where a comment goes. With neither `edit` nor `thread`, it is on the review as a whole. */
type Place = {
  reviewNumber: number;
  /** The number of a card. Numbers shift when the text changes, so `print` says which card the person saw. */
  edit: number | null;
  print?: string | undefined;
  /** The number of a thread whose lines are gone. */
  thread?: number | undefined;
};

export async function writeComment(
  tx: Tx,
  actor: Actor,
  review: Pick<Review, "id" | "number" | "title">,
  { thread, text }: { thread: number | null; text: string },
): Promise<void> {
  const { workspaceId, userId, name: userName } = actor;
  await tx.comment.create({ data: { workspaceId, reviewId: review.id, thread, text, userId, userName } });
  await auditReview(tx, actor, review, "review.comment", { text: excerpt(text, AUDITED_CHARS) });
}

/** The card that a person meant, and the notes on it that have comments. */
async function threadsOnCard(
  tx: Tx,
  review: FoundReview,
  place: Place,
): Promise<{ card: Card; threads: Note[] }> {
  const { edit, print } = place;
  const { draft, notes } = await openWork(tx, review);
  const numbered = draft.cards[(edit ?? 0) - 1];
  const card =
    !print || numbered?.print === print ? numbered : draft.cards.find((one) => one.print === print);
  if (!card && print) {
    throw new ConflictError("Those lines have changed since you opened the page. Comment on their new edit.");
  }
  if (!card) throw new InputError(`This review has no edit ${edit}. Comment on the whole review.`);
  const where = { workspaceId: review.workspaceId, reviewId: review.id };
  const discussed = new Set(
    (await tx.comment.findMany({ where, select: { thread: true } })).map((row) => row.thread),
  );
  const cardOf = cardFinder(draft.cards);
  const isOnCard = ({ quotes }: Note): boolean => quotes.map(cardOf).find(Boolean) === card;
  return { card, threads: notes.filter((note) => discussed.has(note.number) && isOnCard(note)) };
}

async function threadFor(tx: Tx, review: FoundReview, place: Place): Promise<number | null> {
  const { edit, thread } = place;
  if (thread !== undefined) {
    const where = { workspaceId: review.workspaceId, reviewId: review.id, thread };
    if ((await tx.comment.count({ where })) > 0) return thread;
    throw new InputError("This review has no such thread. Comment on the whole review.");
  }
  if (edit === null) return null;
  const { card, threads } = await threadsOnCard(tx, review, place);
  const last = threads.at(-1);
  if (last) return last.number;
  const notes = addNote(review.draft.notes, { kind: "comment" }, [card]);
  await tx.review.update({ where: { id: review.id }, data: { draft: { ...review.draft, notes } } });
  return notes.at(-1)?.number ?? null;
}

export function addComment(db: Db, actor: Actor, input: Place & { text: string }): Promise<void> {
  return db.$transaction(async (tx) => {
    const review = await lockAnyReview(tx, actor, input.reviewNumber);
    await writeComment(tx, actor, review, { thread: await threadFor(tx, review, input), text: input.text });
  });
}

/** A thread is resolved while all its comments are, so a reply opens it again. */
export function resolveThread(db: Db, actor: Actor, input: Place & { resolved: boolean }): Promise<void> {
  const { edit, thread = null, resolved } = input;
  return db.$transaction(async (tx) => {
    const review = await lockAnyReview(tx, actor, input.reviewNumber);
    const onCard = edit !== null && thread === null && (await threadsOnCard(tx, review, input)).threads;
    await tx.comment.updateMany({
      where: {
        workspaceId: review.workspaceId,
        reviewId: review.id,
        thread: onCard ? { in: onCard.map(({ number }) => number) } : thread,
      },
      data: { resolved },
    });
  });
}
