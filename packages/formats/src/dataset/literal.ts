import { InputError } from "@whetstone/core";

import { JsonScanner } from "./formats/json-scanner";
import { RowFault } from "./table";
import type { Value } from "./value";
import { Warnings } from "./warnings";

/** Parses a text as a JSON list or object. Returns null if it is neither. */
export function jsonIn(text: string): Value {
  const scanner = new JsonScanner(text, new Warnings());
  try {
    const value = ["[", "{"].includes(scanner.peek()) ? scanner.value(0) : null;
    return scanner.peek() === "" ? value : null;
  } catch (fault) {
    if (fault instanceof RowFault || fault instanceof InputError) return null;
    throw fault;
  }
}

const PYTHON_PART = /(['"])((?:(?!\1)[^\\]|\\.)*)\1(\s+(?=['"]))?|array\(|(?:,\s*dtype=[^)]*)?\)/gs;
const LONGEST_PYTHON_TEXT = 20_000;

/** pandas saves a list as Python prints it, and numpy's arrays have no commas or are wrapped in `array(…)`. */
function pythonAsJson(text: string): string {
  return text.replace(PYTHON_PART, (_, quote?: string, inner = "", gap?: string) => {
    if (!quote) return "";
    const unescaped = inner.replace(/\\(['"\\n])/g, (_: string, char: string) =>
      char === "n" ? "\n" : char,
    );
    return JSON.stringify(unescaped) + (gap ? "," : "");
  });
}

/** Parses a text as a list or object, in JSON or as Python prints it. Returns null if it is neither. */
export function literalIn(text: string): Value {
  if (!/^\s*[[{]/.test(text)) return null;
  return jsonIn(text) ?? (text.length > LONGEST_PYTHON_TEXT ? null : jsonIn(pythonAsJson(text)));
}
