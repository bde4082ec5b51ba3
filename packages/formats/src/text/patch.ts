import { diffArrays } from "diff";

import { splitLines } from "./lines";
import { plain } from "./plain";

// A diff's time grows with the square of the changed lines. Past this many, the whole text is replaced.
const MOST_CHANGED_LINES = 2000;

const endOf = (line: string | undefined): string | undefined => line?.match(/\r\n?$|\n$/)?.[0];

/** The lines of `wanted`. Each that is unchanged from `original` keeps its exact bytes and line end. */
export function patchLines(original: readonly string[], wanted: string, defaultEnd: string): string[] {
  const before = original.map(plain);
  const after = splitLines(wanted);
  const changes = diffArrays(before, after, { maxEditLength: MOST_CHANGED_LINES }) ?? [
    { added: false, removed: true, value: before },
    { added: true, removed: false, value: after },
  ];
  const lines: string[] = [];
  let next = 0;
  let replaced: readonly string[] = [];
  for (const { added, removed, value } of changes) {
    if (added) {
      // The last line of a file may have no line end to follow.
      const nearby = endOf(original[next - 1]) ?? endOf(original[next - 2]) ?? defaultEnd;
      for (const [index, line] of value.entries())
        lines.push(line.replace("\n", endOf(replaced[index]) ?? nearby));
      continue;
    }
    const span = original.slice(next, next + value.length);
    next += value.length;
    replaced = removed ? span : [];
    if (!removed) for (const line of span) lines.push(line);
  }
  return lines;
}

export function joinLines(lines: readonly string[]): string {
  // A lone CR and then an empty line's LF would read as one line end.
  return lines
    .map((line, at) => (line.endsWith("\r") && lines[at + 1] === "\n" ? `${line}\n` : line))
    .join("");
}

/** The line end for new lines that have no neighbour to follow. */
export function firstLineEnd(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? "\n";
}
