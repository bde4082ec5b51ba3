import {
  type Case,
  type CaseKind,
  type Documents,
  type Harness,
  hashDocuments,
  InputError,
} from "@whetstone/core";
import type { Db, Tx } from "@whetstone/db";
import { fileText, readDocuments } from "@whetstone/formats";
import { filesForRun, hashOtherFiles } from "@whetstone/formats/package";

import { type Swap, withSwap } from "../../runs/folder";
import type { FileEntry } from "../../skills/files";
import { findStrays } from "../../skills/strays";
import type { FoundReview } from "../find";
import { entryOf, storedFolderOf } from "../folders";
import type { Card } from "../model/cards";
import { type Draft, setTicked } from "../model/draft";
import { bytesOf, type Folder, GUIDANCE, SKILL } from "../model/folder";

/** Each one costs a pass over the cases, and a run may have made hundreds. */
const MOST_VARIANTS = 50;

/** What the run's target is given of the text under review. `entries` is null unless it can read files. */
export type Sight = {
  kind: CaseKind;
  harness: Harness;
  documents: Documents;
  entries: FileEntry[] | null;
  cases: readonly Case[];
};

type Made = { documents: Documents; swap?: Swap };

/** A card, and the text with only that card's tick changed. `why` says why the run cannot measure it. */
export type Toggled = { edit: number; key: string; adds: boolean } & (Made | { why: string });

const NOT_SEEN = { why: "A model would see the same text with it and without it." };

function withDocuments(folder: Folder, { kind, harness, documents }: Sight): Made | { why: string } {
  const { bytes, guidance } = storedFolderOf(folder);
  let other: Documents;
  try {
    other = { ...documents, ...readDocuments(bytes, guidance) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { why: `The skill cannot be read with only this edit changed. ${error.message}` };
  }
  if (hashDocuments(other) === hashDocuments(documents)) return NOT_SEEN;
  const inDescription = other.description !== documents.description;
  if (kind === "trigger" && !inDescription) return { why: "A trigger set tests only the description." };
  const inInstructions = other.skill !== documents.skill || other.guidance !== documents.guidance;
  if (kind === "task" && harness === "chat" && !inInstructions) {
    return { why: "A task case never sees the description. Measure it on a trigger set." };
  }
  return { documents: other };
}

/** Changed lines are laid over the text's own file. A whole file is swapped for another stored one, or for none. */
function withFile(
  card: Card,
  draft: Draft,
  folder: Folder,
  entries: FileEntry[],
  { documents }: Sight,
): Made | { why: string } {
  const { path } = card;
  const [own, other] = [draft.text.get(path), folder.get(path)];
  const text = card.kind === "lines" && other ? fileText(bytesOf(other)) : null;
  if (text !== null) {
    const isSame = own && text === fileText(bytesOf(own));
    return isSame ? NOT_SEEN : { documents: { ...documents, files: { [path]: text } } };
  }
  const swap = { path, file: other ? entryOf(path, other) : null };
  const otherFiles = hashOtherFiles(storedFolderOf(draft.text).bytes, withSwap(entries, swap));
  return { documents: { ...documents, otherFiles }, swap };
}

/** The paths that an agent must not get in some form of the text, as they could hold answers or a secret. */
async function hiddenPaths(
  db: Db | Tx,
  review: FoundReview,
  draft: Draft,
  cases: readonly Case[],
): Promise<Set<string>> {
  const { workspaceId, skillId } = review;
  const hidden = new Set<string>();
  for (const folder of new Set([draft.base, draft.text, draft.proposed])) {
    const stored = storedFolderOf(folder);
    const given = new Set(filesForRun(stored.bytes, stored.files, cases));
    const strays = await findStrays(db, { ...stored, workspaceId, skillId });
    for (const { path } of [...strays, ...stored.files.filter((file) => !given.has(file))]) hidden.add(path);
  }
  return hidden;
}

/** Each card of a review, with the version that differs from its text by that card alone. */
export async function toggleEach(
  db: Db | Tx,
  review: FoundReview,
  draft: Draft,
  sight: Sight,
): Promise<Toggled[]> {
  const { entries } = sight;
  const hidden = entries && (await hiddenPaths(db, review, draft, sight.cases));
  function toggle(card: Draft["cards"][number]): Made | { why: string } {
    if (card.kind === "mode") return { why: "No run tests whether a file is executable." };
    const folder = (): Folder => setTicked(draft, card.key, !card.ticked).text;
    if (card.path === SKILL || card.path === GUIDANCE) return withDocuments(folder(), sight);
    if (!entries) return { why: "Only an agent reads this file. Measure it with an agent, on task cases." };
    if (hidden?.has(card.path)) return { why: "An agent is not given this file." };
    return withFile(card, draft, folder(), entries, sight);
  }

  let room = MOST_VARIANTS;
  const cards = draft.cards.map((card, index) => ({ card, edit: index + 1 }));
  return cards
    .toSorted((a, b) => Number(b.card.ticked) - Number(a.card.ticked))
    .map(({ card, edit }) => {
      const made = room > 0 ? toggle(card) : { why: `A run measures at most ${MOST_VARIANTS} edits.` };
      if ("documents" in made) room -= 1;
      return { edit, key: card.key, adds: !card.ticked, ...made };
    })
    .sort((a, b) => a.edit - b.edit);
}
