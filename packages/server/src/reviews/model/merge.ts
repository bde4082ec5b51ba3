import { hashOf } from "@whetstone/core";
import { diff3MergeRegions } from "node-diff3";

import {
  type Folder,
  type FolderFile,
  fileOfLines,
  isSameFile,
  linesOf,
  pathsOf,
  textOf,
  withFiles,
} from "./folder";
import { type Hunk, hunksBetween } from "./hunks";

const CONTEXT_LINES = 2;

type Sides<Value> = { mine: Value; ancestor: Value; theirs: Value };

/** A place that both sides changed in different ways. `texts` are exact, and empty for a binary or absent file. */
export type Clash = {
  key: string;
  path: string;
  texts: Sides<string>;
} /** `line` is its first line in `mine`, from 1. `above` and `below` are the merged lines around it. */ & (
  | { kind: "lines"; line: number; above: string; below: string }
  | { kind: "file"; files: Sides<FolderFile | undefined> }
);

/** How a person settled a clash: with one of its sides, or with text that they wrote. */
export type Choice = { take: "mine" | "theirs" } | { take: "text"; text: string };

/** By the key of the clash. */
export type Choices = Readonly<Record<string, Choice>>;

type Region = { merged: string } | (Sides<string> & { line: number });

/**
 * A three-way merge of lines. node-diff3 takes quadratic time in the number of lines, or cubic when lines repeat. So
 * the texts are cut into blocks at the edges of the cards' hunks, and node-diff3 merges the blocks' numbers instead. No
 * number repeats, and there are a few thousand at most.
 */
function mergeLines({ mine, ancestor, theirs }: Sides<readonly string[]>): Region[] {
  const [myHunks, theirHunks] = [hunksBetween(ancestor, mine), hunksBetween(ancestor, theirs)];
  const edges = [...myHunks, ...theirHunks].flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set([0, ancestor.length, ...edges])].sort((a, b) => a - b);
  const runs: (readonly string[])[] = cuts.slice(1).map((end, index) => ancestor.slice(cuts[index], end));
  const original = [...runs.keys()];

  function namesOf(lines: readonly string[], hunks: Hunk[]): number[] {
    const names: number[] = [];
    let next = 0;
    for (const { start, end, newStart, newEnd } of hunks) {
      const added = runs.push(lines.slice(newStart, newEnd)) - 1;
      names.push(...original.slice(next, cuts.indexOf(start)), added);
      next = cuts.indexOf(end);
    }
    return [...names, ...original.slice(next)];
  }
  const myNames = namesOf(mine, myHunks);
  const join = (names: number[]): string => names.map((name) => runs[name]?.join("")).join("");
  return diff3MergeRegions(myNames, original, namesOf(theirs, theirHunks)).map((region): Region => {
    if (region.stable) return { merged: join(region.bufferContent) };
    const sides = {
      mine: join(region.aContent),
      ancestor: join(region.oContent),
      theirs: join(region.bContent),
    };
    if (sides.mine === sides.theirs) return { merged: sides.mine };
    const line = myNames.slice(0, region.aStart).reduce((sum, name) => sum + (runs[name]?.length ?? 0), 1);
    return { ...sides, line };
  });
}

/**
 * Gives typed text the BOM and the line ends of the text that it replaces, and ends it with a newline where another
 * line follows.
 */
function fitted(typed: string, replaced: string, file: string, isLast: boolean): string {
  const mayEndOpen = isLast && !replaced.endsWith("\n");
  const whole = typed === "" || typed.endsWith("\n") || mayEndOpen ? typed : `${typed}\n`;
  const lineEnd = /\r?\n/.exec(replaced + file)?.[0] ?? "\n";
  return (replaced.startsWith("\uFEFF") ? "\uFEFF" : "") + whole.replace(/\r?\n/g, lineEnd);
}

type Merged = { file: FolderFile | undefined; clashes: Clash[] };

function clashOfFile(path: string, files: Sides<FolderFile | undefined>, choices: Choices): Merged {
  const { mine, ancestor, theirs } = files;
  const key = hashOf(path, mine?.hash, theirs?.hash);
  const texts = { mine: textOf(mine), ancestor: textOf(ancestor), theirs: textOf(theirs) };
  const clashes: Clash[] = [{ kind: "file", key, path, files, texts }];
  const choice = choices[key] ?? { take: "mine" };
  if (choice.take !== "text") return { file: files[choice.take], clashes };
  const like = linesOf(mine) ? mine : theirs;
  const lines = [fitted(choice.text, textOf(like), "", true)];
  return {
    file: fileOfLines({ encoding: "utf-8", ...linesOf(like), lines }, like?.executable === true),
    clashes,
  };
}

function mergeFile(path: string, files: Sides<FolderFile | undefined>, choices: Choices): Merged {
  const { mine, ancestor, theirs } = files;
  if (isSameFile(mine, theirs) || isSameFile(theirs, ancestor)) return { file: mine, clashes: [] };
  if (isSameFile(mine, ancestor)) return { file: theirs, clashes: [] };
  if (!mine || !ancestor || !theirs) return clashOfFile(path, files, choices);

  const { executable } = mine.executable === ancestor.executable ? theirs : mine;
  if (mine.hash === ancestor.hash) return { file: { ...theirs, executable }, clashes: [] };
  if (theirs.hash === ancestor.hash || theirs.hash === mine.hash) {
    return { file: { ...mine, executable }, clashes: [] };
  }
  const [a, o, b] = [linesOf(mine), linesOf(ancestor), linesOf(theirs)];
  if (!a || !o || !b || a.encoding !== o.encoding || b.encoding !== o.encoding) {
    return clashOfFile(path, files, choices);
  }

  const clashes: Clash[] = [];
  const regions = mergeLines({ mine: a.lines, ancestor: o.lines, theirs: b.lines });
  const around = (index: number): string[] => {
    const region = regions[index];
    return region && "merged" in region ? region.merged.split(/(?<=\n)/) : [];
  };
  const lines = regions.map((region, index) => {
    if ("merged" in region) return region.merged;
    const { line, ...texts } = region;
    const key = hashOf(path, line, texts);
    const above = around(index - 1).slice(-CONTEXT_LINES);
    const below = around(index + 1).slice(0, CONTEXT_LINES);
    clashes.push({ kind: "lines", key, path, texts, line, above: above.join(""), below: below.join("") });
    const choice = choices[key] ?? { take: "mine" };
    if (choice.take !== "text") return texts[choice.take];
    return fitted(choice.text, texts.mine || texts.theirs, a.lines[0] ?? "", index === regions.length - 1);
  });
  return { file: fileOfLines({ ...a, lines }, executable), clashes };
}

/**
 * A three-way merge by lines, of every file. `clashes` lists them all, settled or not. Where `choices` has none
 * for a clash, the folder keeps my side, so a caller must not use it for a review until each one is settled.
 */
export function mergeFolders(
  mine: Folder,
  ancestor: Folder,
  theirs: Folder,
  choices: Choices = {},
): { folder: Folder; clashes: Clash[] } {
  const merged = pathsOf(mine, theirs).map((path) => {
    const files = { mine: mine.get(path), ancestor: ancestor.get(path), theirs: theirs.get(path) };
    return { path, ...mergeFile(path, files, choices) };
  });
  const files = merged.map(({ path, file }) => [path, file] as const);
  return { folder: withFiles(mine, files), clashes: merged.flatMap(({ clashes }) => clashes) };
}
