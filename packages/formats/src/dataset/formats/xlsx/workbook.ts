import { Buffer } from "node:buffer";
import type { WorkBook, WorkSheet } from "@e965/xlsx";
import { InputError, LIMITS } from "@whetstone/core";
import { zipSync } from "fflate";
import type { PackageFile } from "../../../package/write-zip";
import { isZip, readZip } from "../../../package/zip";
import { plain } from "../../../text/plain";
import { checkRowCount } from "../../limits";
import { SAVE_AS } from "../unread";
import { sheetjs } from "./libraries.cjs";

export type Sheet = { name: string; hidden: boolean; from1904: boolean; content: WorkSheet };

const BOUNDS = {
  what: "The workbook",
  maxBytes: LIMITS.datasetBytes,
  maxFiles: 1000,
  advice: "Keep only the sheet of cases, or save that sheet as CSV.",
};

/** Rows allowed beyond the limit on cases, for a title and a header. `gridTable` applies the exact limit. */
export const SPARE_ROWS = 100;

const NEEDED_PART = /^(?:\[content_types\]\.xml|xl\/(?!theme\/).*\.(?:xml|rels))$/i;

/** SheetJS reports hidden rows only with `cellStyles`. */
const OPTIONS = { dense: true, cellStyles: true, cellHTML: false, cellText: false };

/** Date and time formats of East Asian Excel, by number, and a format that SheetJS knows for each. */
const KNOWN_FORMATS = new Map([
  ...[27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58].map((id) => [id, 14] as const),
  ...[32, 33, 34, 35].map((id) => [id, 21] as const),
  ...[52, 53, 55, 56].map((id) => [id, 22] as const),
]);

const damaged = (cause?: unknown): InputError =>
  new InputError("The workbook is damaged. Open it and save it again, as xlsx or CSV.", { cause });

/** As Latin-1, each byte of the UTF-8 stays one character. */
const xmlOf = (part: Uint8Array): string =>
  Buffer.from(part.buffer, part.byteOffset, part.length).toString("latin1");

/** Refuses a workbook whose only sheet is too long. SheetJS would take ten seconds to read a million rows first. */
function checkLength(parts: PackageFile[]): void {
  const [sheet, other] = parts.filter(({ path }) => /^xl\/worksheet[^_]*\.xml$/i.test(path));
  if (!sheet || other) return;
  const filledRows = xmlOf(sheet.bytes).match(/[^>\s]<\/(?:v|t><\/is)><\/c><\/row>/g)?.length ?? 0;
  checkRowCount(filledRows - SPARE_ROWS);
}

/** Rewrites the XML that SheetJS gets wrong. */
function repaired(part: Uint8Array): Buffer {
  const xml = xmlOf(part)
    // It garbles a character that is written by its number, which is how openpyxl writes emoji.
    .replace(/&#(\d{3,7}|x[\da-f]{2,6});/gi, (written, digits) => {
      const point = Number(`0${digits}`);
      if (point < 128 || point > 0x10ffff) return written;
      return Buffer.from(String.fromCodePoint(point)).toString("latin1");
    })
    // It unescapes the text result of a formula twice.
    .replace(/<v>[^<&]*&[^<]*/g, (value) => value.replaceAll("&amp;", "&amp;amp;"))
    // It takes East Asian dates for plain numbers.
    .replace(
      /(<(?:\w+:)?xf\b[^<>]*numFmtId=")(\d+)/g,
      (_, start, id) => start + (KNOWN_FORMATS.get(Number(id)) ?? id),
    )
    // It runs out of memory on a link or a column width that covers a huge range.
    .replace(/<(?:\w+:)?(?:hyperlink|col)\b/g, "<unused")
    // It is ten times slower when the styles have no list of fills.
    .replace(/<\/(?:\w+:)?styleSheet>/, "<fills><fill></fill></fills>$&")
    // It compares every cell with every array formula.
    .replace(/(<(?:\w+:)?f\b[^<>]*) t="array"/g, "$1");
  return Buffer.from(xml, "latin1");
}

/** SheetJS has no limit on what a zip expands to, so it gets an uncompressed copy of what `readZip` allows. */
function parse(bytes: Uint8Array): WorkBook {
  const parts = readZip(bytes, BOUNDS, (path) => !NEEDED_PART.test(path));
  if (!parts.some(({ path }) => /^xl\/workbook\w*\.xml$/i.test(path)))
    throw new InputError(`The file is a zip archive, but not an xlsx workbook. ${SAVE_AS}`);
  checkLength(parts);
  const copy = zipSync(Object.fromEntries(parts.map((part) => [part.path, repaired(part.bytes)])), {
    level: 0,
  });
  try {
    return sheetjs().read(Buffer.from(copy.buffer), { ...OPTIONS });
  } catch (cause) {
    throw damaged(cause);
  }
}

export function openWorkbook(bytes: Uint8Array): Sheet[] {
  if (!isZip(bytes)) throw new InputError("The file is not an xlsx workbook. Read it as another format.");
  const { SheetNames, Sheets, Workbook } = parse(bytes);
  const from1904 = Boolean(Workbook?.WBProps?.date1904);
  return SheetNames.flatMap((name, index) => {
    // SheetJS leaves out a sheet that it cannot read.
    const content = Sheets[name];
    if (!content) throw damaged();
    const hidden = Boolean(Workbook?.Sheets?.[index]?.Hidden);
    return content["!type"] === "chart" ? [] : { name: plain(name), hidden, from1904, content };
  });
}
