import { jsonrepair } from "jsonrepair";

import { jsonInText, parseJson } from "./json-in-text";
import { withoutReasoning } from "./reasoning";

/** Repairing can take time in proportion to the square of the length. */
const MOST_REPAIRED_CHARS = 100_000;

/** An object that starts with a key, or a list of those. Anything else in brackets is prose. */
const STARTS_AS_JSON = /^(?:\[\s*)?\{\s*(?:\/\/.*\n\s*)?["'“]?\w+["'”]?\s*:/;
const STRING = /"(?:[^"\\]|\\.)*"/gs;
/** A model may sketch the shape of its reply, as in `{"text": <the new text>}` or `{"text": ...}`. */
const PLACEHOLDER = /:\s*(?:<|\.\.\.|…)/;
const ESCAPE = /\\(["'\\/bfnrt]|u[\da-fA-F]{4})?/g;

function parseLeniently(json: string): unknown[] {
  const strict = parseJson(json);
  if (strict.length > 0 || json.length > MOST_REPAIRED_CHARS) return strict;
  if (!STARTS_AS_JSON.test(json) || PLACEHOLDER.test(json.replace(STRING, '""'))) return [];
  try {
    // jsonrepair would drop the backslash of `\d`, which the model meant as text.
    return parseJson(jsonrepair(json.replace(ESCAPE, (written, known) => (known ? written : "\\\\"))));
  } catch {
    return [];
  }
}

/**
 * The JSON objects and lists in a reply of the judge, the optimizer or the drafting model. It forgives slips such as a
 * trailing comma, single quotes or a line break in a string. A value that was cut off before its closing bracket is
 * never completed. A target's answer is never read this way.
 */
export function lenientJsonIn(reply: string): unknown[] {
  return jsonInText(withoutReasoning(reply), parseLeniently);
}
