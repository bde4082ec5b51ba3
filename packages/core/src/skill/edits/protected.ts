export type Span = { start: number; end: number };

const MARKER = /<!--\s*(\/?)whetstone:keep\s*-->/g;

/** The spans that no edit may touch, markers included. One that is never closed runs to the end. */
export function protectedSpans(text: string): Span[] {
  const spans: Span[] = [];
  let depth = 0;
  let start = 0;
  for (const match of text.matchAll(MARKER)) {
    if (match[1] === "") {
      if (depth === 0) start = match.index;
      depth += 1;
    } else if (depth > 0) {
      depth -= 1;
      if (depth === 0) spans.push({ start, end: match.index + match[0].length });
    }
  }
  return depth > 0 ? [...spans, { start, end: Number.POSITIVE_INFINITY }] : spans;
}

/** Whether replacing `span` to get `after` touches protected text, or adds or removes a marker. */
export function touchesProtected(before: string, span: Span, after: string): boolean {
  const markers = (text: string): number => text.match(MARKER)?.length ?? 0;
  const overlaps = protectedSpans(before).some(({ start, end }) => span.start < end && span.end > start);
  return overlaps || markers(before) !== markers(after);
}
