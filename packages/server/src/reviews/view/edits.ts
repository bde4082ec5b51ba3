import { byPath, type Card } from "../model/cards";
import type { Draft } from "../model/draft";
import { type FolderFile, GUIDANCE, linesOf, shown, splitLines } from "../model/folder";
import { cardFinder, changeFinder, type NoteSource, type Quote } from "../model/notes";
import type { Work } from "../model/steps";
import { remarksOn } from "./remarks";
import { changedScripts } from "./scripts";

const EDITS_AT_FIRST = 10;
/** Beyond those, this many files show their first edit, and this many edits to scripts show. */
const FILES_AT_FIRST = 20;
const SCRIPT_EDITS_AT_FIRST = 50;
/** How much of one side of a change a page is sent, and how much of all its changes. */
const MOST = { lines: 400, chars: 40_000, charsInAll: 600_000 };
const MOST_EARLIER = 200;

export const fileName = (path: string): string => (path === GUIDANCE ? "the guidance" : path);

/** The start of a text, as a page shows it. `clipped` is true when there is more. */
export function clip(text: string, mostChars = MOST.chars): { text: string; clipped: boolean } {
  const start = splitLines(text.slice(0, mostChars)).slice(0, MOST.lines).join("");
  return { text: shown(start), clipped: start.length < text.length };
}

export type EditView = Pick<Card, "path" | "kind" | "print" | "before" | "after"> & {
  /** Its place among the cards, from 1. */
  number: number;
  ticked: boolean;
  /** Where it is in the text that would go live. Null for a change to a whole file. */
  place: { line: number; heading: string | null } | null;
  /** Set when the edit adds or removes the whole file. */
  whole: "added" | "removed" | null;
  /** True when the file is code. */
  script: boolean;
  /** True when the page hides it until the user unfolds it. */
  folded: boolean;
  /** True when `before` and `after` hold only the start of the change. */
  clipped: boolean;
  /** Changes that the text alone does not show, such as different line ends. */
  remarks: string[];
  /** The notes on its lines. `alsoIn` lists the other edits that came from the same change. */
  notes: { source: NoteSource; alsoIn: number[] }[];
};

/** Lines that had a reason, a comment or a reviewer's change, and that no card has any more. */
export type EarlierView = Pick<Quote, "path" | "before" | "after"> & {
  sources: NoteSource[];
  thread: number | null;
  /** Whether the text that would go live has this change. */
  inText: boolean;
};

type Place = EditView["place"];

const headingIn = (line: string): string | undefined => /^#{1,6}[ \t]+(.{1,200})/.exec(line)?.[1];

type Surroundings = { heading: string | null; inCode: boolean };

/** For each line of a file, the Markdown heading that it is under, and whether it is in a block of code. */
function surroundingsOf(path: string, file: FolderFile | undefined): Surroundings[] {
  if (path !== GUIDANCE && !/\.md$/i.test(path)) return [];
  let heading: string | null = null;
  let fence: string | undefined;
  return [...(linesOf(file)?.lines ?? []), ""].map((line) => {
    const above = { heading, inCode: fence !== undefined };
    const mark = /^(?:```|~~~)/.exec(line)?.[0];
    if (mark && (fence ?? mark) === mark) fence = fence ? undefined : mark;
    if (!fence) heading = headingIn(line) ?? heading;
    return above;
  });
}

/** An edit that starts with a heading, such as a removed section, goes by that one and not by the one above it. */
function headingOf({ before, after }: Card, around: Surroundings | undefined): string | null {
  if (!around) return null;
  const own = around.inCode ? undefined : headingIn((before.trim() ? before : after).replace(/^[\r\n]+/, ""));
  return own ?? around.heading;
}

function placesOf({ cards, text }: Draft): Map<Card, Place> {
  const places = new Map<Card, Place>();
  for (const [path, own] of byPath(cards.filter((card) => card.kind === "lines"))) {
    const surroundings = surroundingsOf(path, text.get(path));
    let shift = 0;
    for (const card of own) {
      places.set(card, {
        line: card.start + shift + 1,
        heading: headingOf(card, surroundings[card.start + shift]),
      });
      if (card.ticked) shift += splitLines(card.after).length - (card.end - card.start);
    }
  }
  return places;
}

function wholeChange(card: Card): EditView["whole"] {
  if (card.kind !== "file" || (card.was && card.file)) return null;
  return card.file ? "added" : "removed";
}

export type EditsView = {
  edits: EditView[];
  earlier: EarlierView[];
  /** By a thread's number, the number of the edit that has its lines. */
  editOfThread: Map<number, number>;
};

/** What a page shows of a review's changes. `threads` are the numbers of the notes that have comments. */
export function viewEdits({ draft, notes }: Work, threads: ReadonlySet<number | null>): EditsView {
  const places = placesOf(draft);
  const scripts = changedScripts(draft);
  const unfolded = new Set([
    ...draft.cards.slice(0, EDITS_AT_FIRST),
    ...[...byPath(draft.cards).values()].slice(0, FILES_AT_FIRST).map(([first]) => first),
    ...draft.cards.filter(({ path }) => scripts.has(path)).slice(0, SCRIPT_EDITS_AT_FIRST),
  ]);
  let room = MOST.charsInAll;
  const views = new Map(
    draft.cards.map((card, index): [Card, EditView] => {
      const { path, kind, print, ticked } = card;
      const mostChars = Math.max(0, Math.min(MOST.chars, room));
      const [before, after] = [clip(card.before, mostChars), clip(card.after, mostChars)];
      room -= before.text.length + after.text.length;
      const view = {
        ...{ number: index + 1, path, kind, print, ticked, before: before.text, after: after.text },
        place: places.get(card) ?? null,
        whole: wholeChange(card),
        script: scripts.has(path),
        folded: !unfolded.has(card) && ticked,
        clipped: before.clipped || after.clipped,
      };
      return [card, { ...view, remarks: remarksOn(card), notes: [] }];
    }),
  );

  const [cardOf, isInText] = [cardFinder(draft.cards), changeFinder(draft.text)];
  const editOfThread = new Map<number, number>();
  const earlier = new Map<string, EarlierView>();
  for (const { number, source, quotes } of notes) {
    const found = quotes.map((quote) => views.get(cardOf(quote) as Card));
    const edits = [...new Set(found.filter((edit) => edit !== undefined))];
    const isDiscussed = threads.has(number);
    for (const edit of edits) {
      const alsoIn = edits.filter((other) => other !== edit).map((other) => other.number);
      if (source.kind !== "comment") edit.notes.push({ source, alsoIn });
      // A run can make hundreds of edits, so most are folded. One that a person has changed or discussed never is.
      if (isDiscussed || source.kind === "touch-up" || source.kind === "untick") edit.folded = false;
    }
    if (edits[0]) editOfThread.set(number, edits[0].number);

    let thread = isDiscussed && edits.length === 0 ? number : null;
    const isTold = source.kind !== "comment" && source.kind !== "undo";
    for (const quote of quotes.filter((_, index) => !found[index])) {
      if (thread === null && !(isTold && earlier.size < MOST_EARLIER)) break;
      const { path, before, after } = quote;
      const lines = JSON.stringify([path, before, after]);
      const key = thread !== null && earlier.get(lines)?.thread ? `${lines}${thread}` : lines;
      const entry = earlier.get(key) ?? { path, before, after, sources: [], thread, inText: isInText(quote) };
      earlier.set(key, {
        ...entry,
        sources: isTold ? [...entry.sources, source] : entry.sources,
        thread: entry.thread ?? thread,
      });
      thread = null;
    }
  }
  return { edits: [...views.values()], earlier: [...earlier.values()], editOfThread };
}
