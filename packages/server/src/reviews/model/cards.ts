import { hashOf } from "@whetstone/core";

import { type Folder, type FolderFile, fileOfLines, linesOf, pathsOf, textOf, withFiles } from "./folder";
import { hunksBetween } from "./hunks";

type Change = {
  path: string;
  /** The exact text that it takes away and puts in. Both are empty where there is no text to show. */
  before: string;
  after: string;
} /** It replaces the base's lines from `start` up to `end`. */ & (
  | { kind: "lines"; start: number; end: number }
  /** The file is added or removed, or it cannot be compared by lines: it is binary, or its encoding changes. */
  | { kind: "file"; was: FolderFile | undefined; file: FolderFile | undefined }
  | { kind: "mode"; executable: boolean }
);

/** One difference between two folders, which can be taken back without the others. */
export type Card = Change & {
  /** A fingerprint of the change. Two cards that make the same change anywhere in one file share it. */
  print: string;
  /** A hash of the fingerprint and the position, unique among the cards between two folders. */
  key: string;
};

function cardOf(change: Change): Card {
  const { path, kind, before, after } = change;
  const whole = kind === "file" ? [change.was?.hash, change.file?.hash, change.file?.executable] : [];
  const print = hashOf(path, kind, before, after, whole, kind === "mode" && change.executable);
  return { ...change, print, key: hashOf(print, kind === "lines" ? change.start : 0) };
}

function contentChanges(path: string, was: FolderFile | undefined, file: FolderFile | undefined): Change[] {
  if (was?.hash === file?.hash) return [];
  const [old, next] = [linesOf(was), linesOf(file)];
  if (!old || !next || old.encoding !== next.encoding) {
    return [{ kind: "file", path, was, file, before: textOf(was), after: textOf(file) }];
  }
  return hunksBetween(old.lines, next.lines).map(({ start, end, newStart, newEnd }) => ({
    ...{ kind: "lines", path, start, end },
    before: old.lines.slice(start, end).join(""),
    after: next.lines.slice(newStart, newEnd).join(""),
  }));
}

/** Every difference between two folders, computed from their bytes and from nothing else. */
export function cardsBetween(base: Folder, proposed: Folder): Card[] {
  return pathsOf(base, proposed).flatMap((path) => {
    const [was, file] = [base.get(path), proposed.get(path)];
    const changes = contentChanges(path, was, file);
    if (was && file && was.executable !== file.executable) {
      changes.push({ kind: "mode", path, executable: file.executable, before: "", after: "" });
    }
    return changes.map(cardOf);
  });
}

export function byPath<Item extends { path: string }>(items: readonly Item[]): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    if (!groups.get(item.path)?.push(item)) groups.set(item.path, [item]);
  }
  return groups;
}

function applyToFile(was: FolderFile | undefined, cards: readonly Card[]): FolderFile | undefined {
  const executable = cards.find((card) => card.kind === "mode")?.executable ?? was?.executable;
  const whole = cards.find((card) => card.kind === "file");
  if (whole) return whole.file && { ...whole.file, executable: executable ?? whole.file.executable };
  const hunks = cards.filter((card) => card.kind === "lines").sort((a, b) => a.start - b.start);
  const old = hunks.length > 0 && linesOf(was);
  if (!old) return was && { ...was, executable: executable === true };
  const pieces: string[] = [];
  let next = 0;
  for (const { start, end, after } of hunks) {
    pieces.push(old.lines.slice(next, start).join(""), after);
    next = end;
  }
  pieces.push(old.lines.slice(next).join(""));
  return fileOfLines({ ...old, lines: pieces }, executable === true);
}

/** The base with these cards applied. No two of them may touch. */
export function applyCards(base: Folder, cards: readonly Card[]): Folder {
  const files = [...byPath(cards)].map(([path, own]) => [path, applyToFile(base.get(path), own)] as const);
  return withFiles(base, files);
}

/** Whether two cards on the same base change the same or adjacent lines. */
export function touches(a: Card, b: Card): boolean {
  if (a.path !== b.path || (a.kind === "mode") !== (b.kind === "mode")) return false;
  return a.kind !== "lines" || b.kind !== "lines" || (a.start <= b.end && b.start <= a.end);
}
