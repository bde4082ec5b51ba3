import { diffArrays } from "diff";

type Change = "same" | "added" | "removed";

export type Span = { change: Change; text: string };

/** One line of the diff. It has a number in each of the texts that it is part of. */
export type DiffRow = { before: number | null; after: number | null; changed: boolean; spans: Span[] };

/** Past these, the search for the smallest diff gives up, and whole lines are shown removed and added. */
const LINE_EDITS = 2000;
const WORD_EDITS = 300;
/** Roughly how many comparisons all the word diffs of one text may take. */
const WORD_WORK = 10_000_000;

/** Under this share of text in common, two lines read better apart than woven together. */
const LIKENESS = 0.4;
/** How far ahead to look for the new form of a removed line. */
const LOOK_AHEAD = 8;

/** Chinese and Japanese have no spaces, so each character counts as a word. */
const WORD = /(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}_])+|\s+|./gsu;

type Budget = { work: number };

function toLines(text: string): string[] {
  return text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r?\n/);
}

function changeOf(part: { added: boolean; removed: boolean }): Change {
  if (part.added) return "added";
  return part.removed ? "removed" : "same";
}

/** Joins changes that only a space divides, so that a reworded phrase reads as one. */
function joinPhrases(parts: Span[]): Span[] {
  const spans: Span[] = [];
  let removed = "";
  let added = "";
  const flush = (): void => {
    const space = removed.endsWith(" ") && added.endsWith(" ");
    if (space) [removed, added] = [removed.slice(0, -1), added.slice(0, -1)];
    if (removed) spans.push({ change: "removed", text: removed });
    if (added) spans.push({ change: "added", text: added });
    if (space) spans.push({ change: "same", text: " " });
    removed = added = "";
  };
  for (const [index, { change, text }] of parts.entries()) {
    if (change === "same" && (text.trim() !== "" || index === 0 || index === parts.length - 1)) {
      flush();
      spans.push({ change, text });
      continue;
    }
    if (change !== "added") removed += text;
    if (change !== "removed") added += text;
  }
  flush();
  return spans;
}

/** The words that differ, or null when the lines have too little in common. */
function weave(before: string, after: string, budget: Budget): Span[] | null {
  if (budget.work <= 0) return null;
  const [from, to] = [before.match(WORD) ?? [], after.match(WORD) ?? []];
  const words = from.length + to.length;
  budget.work -= words * Math.min(words, WORD_EDITS);
  const parts = diffArrays(from, to, { maxEditLength: WORD_EDITS });
  if (!parts) return null;
  const spans = joinPhrases(parts.map((part) => ({ change: changeOf(part), text: part.value.join("") })));
  const common = spans.reduce((sum, span) => sum + (span.change === "same" ? span.text.length : 0), 0);
  return common > 0 && 2 * common >= LIKENESS * (before.length + after.length) ? spans : null;
}

type Line = { side: "both" | "before" | "after"; spans: Span[] };

function whole(change: Change, text: string): Line {
  const side = ({ same: "both", removed: "before", added: "after" } as const)[change];
  return { side, spans: [{ change, text }] };
}

/** Lines that were replaced by others, each woven with its new form where it has one. */
function* replaced(removed: string[], added: string[], budget: Budget): Generator<Line> {
  let next = 0;
  for (const line of removed) {
    let woven: Span[] | null = null;
    const skipped = added.slice(next, next + LOOK_AHEAD).findIndex((candidate) => {
      woven = weave(line, candidate, budget);
      return woven !== null;
    });
    if (!woven) {
      yield whole("removed", line);
      continue;
    }
    for (const text of added.slice(next, next + skipped)) yield whole("added", text);
    yield { side: "both", spans: woven };
    next += skipped + 1;
  }
  for (const text of added.slice(next)) yield whole("added", text);
}

/** Stretches of lines. When too many differ to search, all between the common start and end is replaced. */
function stretches(from: string[], to: string[]): { change: Change; lines: string[] }[] {
  const parts = diffArrays(from, to, { maxEditLength: LINE_EDITS });
  if (parts) return parts.map((part) => ({ change: changeOf(part), lines: part.value }));
  const most = Math.min(from.length, to.length);
  let start = 0;
  while (start < most && from[start] === to[start]) start++;
  let end = 0;
  while (start + end < most && from.at(-1 - end) === to.at(-1 - end)) end++;
  return [
    { change: "same", lines: from.slice(0, start) },
    { change: "removed", lines: from.slice(start, from.length - end) },
    { change: "added", lines: to.slice(start, to.length - end) },
    { change: "same", lines: from.slice(from.length - end) },
  ];
}

function* diffLines(before: string, after: string): Generator<Line> {
  const budget = { work: WORD_WORK };
  let removed: string[] = [];
  let added: string[] = [];
  for (const { change, lines } of stretches(toLines(before), toLines(after))) {
    if (change === "removed") removed = removed.concat(lines);
    else if (change === "added") added = added.concat(lines);
    else {
      yield* replaced(removed, added, budget);
      [removed, added] = [[], []];
      for (const text of lines) yield whole("same", text);
    }
  }
  yield* replaced(removed, added, budget);
}

/** Every line of both texts, in order. The work is bounded by counts, so every machine gets the same rows. */
export function diffRows(before: string, after: string): DiffRow[] {
  let [beforeNumber, afterNumber] = [0, 0];
  return Array.from(diffLines(before, after), ({ side, spans }) => ({
    before: side === "after" ? null : ++beforeNumber,
    after: side === "before" ? null : ++afterNumber,
    changed: spans.some((span) => span.change !== "same"),
    spans,
  }));
}
