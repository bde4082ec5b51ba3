import { applyCards, byPath, type Card, cardsBetween, touches } from "./cards";
import { type Folder, isSameFile, pathsOf, withFiles } from "./folder";
import { mergeFolders } from "./merge";

/** What a review proposes. It has no stored cards: they always come from `base` and `proposed`. */
export type Draft = {
  base: Folder;
  /** The folder with every card ticked. */
  proposed: Folder;
  /** The folder that would go live: the base with the ticked cards applied. */
  text: Folder;
  cards: (Card & { ticked: boolean })[];
};

/**
 * Builds a draft whose ticked cards produce exactly `text`, which is what an approval makes live. If they would produce
 * other bytes in a file, that file's unticked cards are dropped and its cards are recomputed from the text.
 */
export function draftOf(
  base: Folder,
  text: Folder,
  proposed = text,
  unticked: readonly string[] = [],
): Draft {
  const keys = new Set(unticked);
  const cards = cardsBetween(base, proposed).map((card) => ({ ...card, ticked: !keys.has(card.key) }));
  if (proposed === text && keys.size === 0) return { base, proposed, text, cards };
  const made = applyCards(base, tickedOf(cards));
  const astray = new Set(pathsOf(made, text).filter((path) => !isSameFile(made.get(path), text.get(path))));
  if (astray.size === 0) return { base, proposed, text, cards };
  const kept = cards.filter(({ ticked, path }) => !ticked && !astray.has(path)).map(({ key }) => key);
  const corrected = withFiles(
    proposed,
    [...astray].map((path) => [path, text.get(path)]),
  );
  return kept.length > 0 ? draftOf(base, text, corrected, kept) : draftOf(base, text);
}

export const tickedOf = (cards: Draft["cards"]): Card[] => cards.filter(({ ticked }) => ticked);
export const untickedOf = (cards: Draft["cards"]): Card[] => cards.filter(({ ticked }) => !ticked);

export function setTicked(draft: Draft, key: string, ticked: boolean): Draft {
  const cards = draft.cards.map((card) => (card.key === key ? { ...card, ticked } : card));
  return { ...draft, cards, text: applyCards(draft.base, tickedOf(cards)) };
}

/**
 * Returns the draft with a new text, and perhaps a new base. An unticked card does not affect that text. It stays
 * available, still unticked, as long as its lines and those beside them are unchanged.
 */
export function withText(
  draft: Draft,
  base: Folder,
  text: Folder,
  isStillOffered: (card: Card) => boolean = () => true,
): Draft {
  const plain = draftOf(base, text);
  const offered = untickedOf(draft.cards).filter(isStillOffered);
  const prints = new Set(offered.map(({ print }) => print));
  if (prints.size === 0) return plain;
  const ticked = byPath(plain.cards);
  const restored = mergeFolders(text, draft.text, draft.proposed).folder;
  const leftOut = cardsBetween(base, restored).filter(
    (card) => prints.has(card.print) && !ticked.get(card.path)?.some((other) => touches(card, other)),
  );
  const keys = leftOut.map(({ key }) => key);
  return draftOf(base, text, applyCards(base, [...plain.cards, ...leftOut]), keys);
}
