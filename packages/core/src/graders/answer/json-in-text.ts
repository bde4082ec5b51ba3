import type { Span } from "../../cases/check";

const MOST_STARTS = 50;

/** Where the bracket at `start` closes, or -1. */
function closingIndex(text: string, start: number): number {
  let depth = 0;
  let inString = false;
  for (let index = start; index < text.length; index += 1) {
    const char = text[index];
    if (inString && char === "\\") index += 1;
    else if (char === '"') inString = !inString;
    else if (inString) continue;
    else if (char === "{" || char === "[") depth += 1;
    else if ((char === "}" || char === "]") && --depth === 0) return index;
  }
  return -1;
}

/** A list that holds the parsed value, or an empty list if the text is not JSON. */
export function parseJson(json: string): unknown[] {
  try {
    return [JSON.parse(json)];
  } catch {
    return [];
  }
}

export type Located = Span & { value: unknown };

/** The JSON objects and lists in a text, in order, with their positions. Models wrap them in code fences and prose. */
export function locateJson(text: string, parse: (json: string) => unknown[]): Located[] {
  const located: Located[] = [];
  const opening = /[{[]/g;
  for (let tries = 0; tries < MOST_STARTS; tries += 1) {
    const start = opening.exec(text)?.index;
    if (start === undefined) break;
    const end = closingIndex(text, start) + 1;
    const found = end === 0 ? [] : parse(text.slice(start, end));
    located.push(...found.map((value) => ({ start, end, value })));
    if (found.length > 0) opening.lastIndex = end;
  }
  return located;
}

export function jsonInText(text: string, parse: (json: string) => unknown[] = parseJson): unknown[] {
  return locateJson(text, parse).map(({ value }) => value);
}
