import type { BadRow } from "../../dataset-types";
import { lineEnd } from "../../text/lines";
import { RowFault } from "../table";
import type { JsonScanner } from "./json-scanner";

/** The start of the next line that begins a row, or closes the list, after the broken row at `start`. */
export function nextRowStart(text: string, start: number): number {
  const indent = start - (text.lastIndexOf("\n", start) + 1);
  for (let at = lineEnd(text, start) + 1; at < text.length; at = lineEnd(text, at) + 1) {
    const line = text.slice(at, lineEnd(text, at));
    const depth = line.search(/\S/);
    const first = line.charAt(depth);
    if (depth < 0 || depth > indent) continue;
    if (first === text[start] || (first === "]" && (depth < indent || indent === 0))) return at;
  }
  return text.length;
}

/** Lists the row at `start` as bad, and moves the scanner to `resume`. */
export function skipBrokenRow(scanner: JsonScanner, fault: unknown, start: number, resume: number): BadRow {
  if (!(fault instanceof RowFault)) throw fault;
  const line = scanner.line(start);
  const faultLine = scanner.line();
  const lastLine = scanner.line(start + scanner.text.slice(start, resume).trimEnd().length);
  scanner.advance(resume);
  const place = faultLine > line && faultLine <= lastLine ? ` at line ${faultLine}` : "";
  const extent = lastLine > line ? ` The row runs to line ${lastLine}.` : "";
  return { line, cause: `Broken JSON${place}. ${fault.cause}.${extent}` };
}
