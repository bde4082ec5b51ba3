import { byPath, type Card, cardsBetween } from "./cards";
import { type Draft, setTicked, tickedOf, untickedOf, withText } from "./draft";
import { type Folder, splitLines } from "./folder";
import { type Choices, type Clash, mergeFolders } from "./merge";
import { addNote, cardFinder, changeFinder, followChanges, type Note, quoteOf } from "./notes";

export type Work = { draft: Draft; notes: Note[] };

/** `work` is null until `choices` settles every clash, so a text with an unsettled clash never exists. */
export type Merging = { clashes: Clash[]; work: Work | null };

export function tick({ draft, notes }: Work, card: Card, ticked: boolean, by: string): Work {
  const cardOf = cardFinder(draft.cards);
  const isOwn = ({ source, quotes }: Note): boolean =>
    source.kind === "untick" && quotes.some((quote) => cardOf(quote)?.key === card.key);
  const others = notes.filter((note) => !isOwn(note));
  return {
    draft: setTicked(draft, card.key, ticked),
    notes: ticked ? others : addNote(others, { kind: "untick", by }, [card]),
  };
}

export function touchUp({ draft, notes }: Work, text: Folder, by: string): Work {
  const changes = cardsBetween(draft.text, text);
  return {
    draft: withText(draft, draft.base, text),
    notes: addNote(followChanges(notes, changes), { kind: "touch-up", by }, changes),
  };
}

/** Moves each quote by the lines that the new base has gained or lost above it. */
function onNewBase(notes: readonly Note[], old: Folder, base: Folder): Note[] {
  const changes = cardsBetween(old, base).filter((card) => card.kind === "lines");
  const shifts = byPath(
    changes.map(({ path, start, end, after }) => ({
      path,
      end,
      by: splitLines(after).length - (end - start),
    })),
  );
  return notes.map((note) => ({
    ...note,
    quotes: note.quotes.map(({ line = 0, ...quote }) => {
      const above = shifts.get(quote.path)?.filter(({ end }) => end <= line) ?? [];
      return { ...quote, line: above.reduce((sum, { by }) => sum + by, line) };
    }),
  }));
}

/** Makes `live` the base without changing the text. The cards then show which changes of `version` the text undoes. */
export function keepText({ draft, notes }: Work, live: Folder, version: number): Work {
  const undone = cardsBetween(live, draft.base);
  return {
    draft: withText(draft, live, draft.text),
    notes: addNote(onNewBase(notes, draft.base, live), { kind: "undo", version }, undone),
  };
}

type Sides = {
  ancestor: Folder;
  theirs: Folder;
  base: Folder;
  isStillOffered?: (card: Card, text: Folder) => boolean;
};

function mergeInto({ draft, notes }: Work, sides: Sides, choices: Choices): Merging {
  const { ancestor, theirs, base, isStillOffered = () => true } = sides;
  const { folder, clashes } = mergeFolders(draft.text, ancestor, theirs, choices);
  if (clashes.some(({ key }) => !choices[key])) return { clashes, work: null };
  const merged = withText(draft, base, folder, (card) => isStillOffered(card, folder));
  return { clashes, work: { draft: merged, notes: onNewBase(notes, draft.base, base) } };
}

/** Merges what `live` changed into the text. An unticked card is no part of the text, so it cannot clash. */
export function carryOver(work: Work, live: Folder, choices: Choices): Merging {
  return mergeInto(work, { ancestor: work.draft.base, theirs: live, base: live }, choices);
}

type NewVersion = {
  /** The version that was proposed last. */ earlier: Folder;
  version: Folder;
  base: Folder;
};

/** Keeps a change unticked when the author's new version has only moved it to another place. */
function untickMoved(old: Draft, draft: Draft): Draft {
  const struck = new Set(untickedOf(old.cards).map(({ print }) => print));
  for (const { print } of tickedOf(old.cards)) struck.delete(print);
  const moved = tickedOf(draft.cards).filter(
    ({ print, before, after }) => struck.has(print) && (before + after).trim(),
  );
  return moved.reduce((last, { key }) => setTicked(last, key, false), draft);
}

/** Merges what the author changed since their last version into the text, which has the unticks and touch-ups. */
export function putUp(work: Work, { earlier, version, base }: NewVersion, choices: Choices): Merging {
  const [isInVersion, wasInText] = [changeFinder(version), changeFinder(work.draft.text)];
  const isStillOffered = (card: Card, text: Folder): boolean => {
    const { path } = card;
    if (card.kind === "lines") {
      const quote = quoteOf(card);
      const hasComeBack = !wasInText(quote) && changeFinder(text)(quote);
      return isInVersion(quote) && !hasComeBack;
    }
    const [was, file] = [earlier.get(path), version.get(path)];
    return card.kind === "file" ? was?.hash === file?.hash : card.executable === file?.executable;
  };
  const { clashes, work: merged } = mergeInto(
    work,
    { ancestor: earlier, theirs: version, base, isStillOffered },
    choices,
  );
  // If there were clashes, a person chose the text, so nothing is unticked automatically.
  if (!merged || clashes.length > 0) return { clashes, work: merged };
  return { clashes, work: { ...merged, draft: untickMoved(work.draft, merged.draft) } };
}
