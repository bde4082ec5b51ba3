import { byPath, type Card } from "./cards";
import { type Folder, shown, shownText } from "./folder";

/** How much of a change a note quotes. The quote is used to find its lines, and is shown once they are gone. */
const QUOTED_CHARS = 10_000;
const MOST_QUOTES = 200;

export type NoteSource =
  | { kind: "run"; runNumber: number; epoch: number; reason: string; caseIds: string[]; gate: string }
  | { kind: "touch-up"; by: string }
  /** `by` is null where release 0.1.0 did not record who. */
  | { kind: "untick"; by: string | null }
  /** The lines undo a change from this version, because the review kept its text when it moved to that version. */
  | { kind: "undo"; version: number }
  /** The note exists only as an anchor for comments. */
  | { kind: "comment" };

/** Lines that a change took away and put in, as `shown` gives them. */
export type Quote = {
  path: string;
  before: string;
  after: string;
  /** What its lines have since been rewritten to, by a run's later edit or a touch-up. */
  became?: string;
  /** The fingerprint and the line of its card, to tell it from other cards with the same text. */
  print?: string;
  line?: number;
};

/**
 * Information attached to some lines, such as a run's reason or a comment. It is shown on the cards that have those
 * lines, and never changes a card.
 */
export type Note = {
  /** Comments refer to a note by this number, so it never changes. */ number: number;
  source: NoteSource;
  quotes: Quote[];
};

function clipped(text: string): string {
  return text.length <= QUOTED_CHARS ? text : shown(text.slice(0, QUOTED_CHARS));
}

const lineOf = (card: Card): number => (card.kind === "lines" ? card.start : 0);

export function quoteOf(card: Card): Quote {
  const { path, print, before, after } = card;
  return { path, print, line: lineOf(card), before: clipped(shown(before)), after: clipped(shown(after)) };
}

export function addNote(notes: readonly Note[], source: NoteSource, cards: readonly Card[]): Note[] {
  if (cards.length === 0) return [...notes];
  const number = notes.reduce((last, note) => Math.max(last, note.number), 0) + 1;
  return [...notes, { number, source, quotes: cards.slice(0, MOST_QUOTES).map(quoteOf) }];
}

/**
 * The lines that help to locate a change. Blank lines, rules and fences appear all over a file, so they are left out.
 */
function tellingLines(text: string): Set<string> {
  return new Set(text.split("\n").filter((line) => /[\p{L}\p{N}]/u.test(line)));
}

/** The lines that a change really added and removed, without those that it has on both sides. */
function netLines({ before, after, became = "" }: Quote): { added: string[]; removed: string[] } {
  const [old, next] = [tellingLines(before), tellingLines(`${after}\n${became}`)];
  return {
    added: [...next].filter((line) => !old.has(line)),
    removed: [...old].filter((line) => !next.has(line)),
  };
}

/** Updates the notes' quotes, so that they still find their lines after `changes` has rewritten them. */
export function followChanges(notes: readonly Note[], changes: readonly Card[]): Note[] {
  const rewrites = byPath(
    changes.map(quoteOf).map((quote) => ({ ...quote, lines: tellingLines(quote.before) })),
  );
  function follow(quote: Quote): Quote {
    const { added } = netLines(quote);
    const own = rewrites.get(quote.path)?.filter(({ lines }) => added.some((line) => lines.has(line))) ?? [];
    if (own.length === 0) return quote;
    return { ...quote, became: clipped([...own.map(({ after }) => after), quote.became ?? ""].join("\n")) };
  }
  return notes.map((note) =>
    note.source.kind === "untick" ? note : { ...note, quotes: note.quotes.map(follow) },
  );
}

/** Gives a function that finds the card that has a quote's lines, or undefined when none has them any more. */
export function cardFinder<Found extends Card>(cards: readonly Found[]): (quote: Quote) => Found | undefined {
  const sides = cards.map((card) => ({
    card,
    path: card.path,
    before: shown(card.before),
    after: shown(card.after),
  }));
  const inFile = byPath(
    sides.map((side) => ({ ...side, old: tellingLines(side.before), next: tellingLines(side.after) })),
  );
  return (quote) => {
    const { added, removed } = netLines(quote);
    const scored = (inFile.get(quote.path) ?? []).flatMap(({ card, before, after, old, next }) => {
      const isSame =
        card.print === quote.print || (before === quote.before && after === quote.after && before !== after);
      // A reason is about the words that were put in, so other words in their place do not inherit it.
      const shared =
        added.length > 0
          ? added.filter((line) => next.has(line) && !old.has(line))
          : removed.filter((line) => old.has(line) && !next.has(line));
      const score = isSame ? Number.MAX_SAFE_INTEGER : shared.join("").length;
      return score > 0 ? { card, score, distance: Math.abs(lineOf(card) - (quote.line ?? 0)) } : [];
    });
    return scored.sort((a, b) => b.score - a.score || a.distance - b.distance)[0]?.card;
  };
}

/** Gives a function that says whether a folder has the lines that a quote added, or lacks those that it only removed. */
export function changeFinder(folder: Folder): (quote: Quote) => boolean {
  const read = new Map<string, Set<string>>();
  return (quote) => {
    const { path } = quote;
    const lines = read.get(path) ?? tellingLines(folder.get(path)?.bytes ? shownText(folder, path) : "");
    read.set(path, lines);
    const { added, removed } = netLines({ ...quote, became: "" });
    return added.length > 0
      ? added.every((line) => lines.has(line))
      : !removed.some((line) => lines.has(line));
  };
}
