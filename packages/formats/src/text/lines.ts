export function toLf(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/** Each line with its own line end. */
export function splitLines(text: string): string[] {
  return text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
}

export function countLineEnds(text: string, from: number, to: number): number {
  let count = 0;
  for (let at = from; at < to; at += 1) if (text.charCodeAt(at) === 10) count += 1;
  return count;
}

/** The line, from 1, of an offset in text with LF line ends. */
export function lineAt(text: string, offset: number): number {
  return 1 + countLineEnds(text, 0, offset);
}

/** The offset of the next LF, or of the text's end. */
export function lineEnd(text: string, from: number): number {
  const at = text.indexOf("\n", from);
  return at < 0 ? text.length : at;
}

/** The first lines that are not blank, for telling formats apart. */
export function firstLines(text: string, count: number): string[] {
  const lines: string[] = [];
  for (const [line] of text.matchAll(/[^\n]+/g)) {
    if (line.trim() !== "" && lines.push(line) === count) break;
  }
  return lines;
}
