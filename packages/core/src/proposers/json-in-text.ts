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

/** The one value of a JSON text, or none. */
export function parseJson(json: string): unknown[] {
  try {
    return [JSON.parse(json)];
  } catch {
    return [];
  }
}

/** The JSON objects and lists in a reply, in order. Models wrap them in fences and in talk. */
export function jsonInText(reply: string, parse: (json: string) => unknown[] = parseJson): unknown[] {
  const text = reply.replace(/^\s*<think>[\s\S]*?<\/think>/, "");
  const values: unknown[] = [];
  const opening = /[{[]/g;
  for (let tries = 0; tries < MOST_STARTS; tries += 1) {
    const start = opening.exec(text)?.index;
    if (start === undefined) break;
    const end = closingIndex(text, start);
    const found = end === -1 ? [] : parse(text.slice(start, end + 1));
    values.push(...found);
    if (found.length > 0) opening.lastIndex = end + 1;
  }
  return values;
}
