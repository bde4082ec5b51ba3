import type { Span } from "../../cases/check";

export const spanOf = (match: RegExpMatchArray): Span => {
  const start = match.index ?? 0;
  return { start, end: start + match[0].length };
};

export const spansOf = (text: string, pattern: RegExp): Span[] => Array.from(text.matchAll(pattern), spanOf);

export const textOf = (text: string, { start, end }: Span): string => text.slice(start, end);

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/** The index of the last of these sorted spans that starts at or before a place, or -1. */
export function indexAt(spans: readonly Span[], place: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spans[middle]?.start ?? 0) <= place) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** The span that contains a position. The spans must be sorted. */
export function spanAt(spans: readonly Span[], place: number): Span | undefined {
  const span = spans[indexAt(spans, place)];
  return span && place < span.end ? span : undefined;
}
