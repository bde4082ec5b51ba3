import { InputError, LIMITS } from "@whetstone/core";

import type { DatasetFormat, DatasetPreview, ReadOptions } from "../dataset-types";
import { holdsDrafts } from "../drafts/marks";
import { isZip } from "../package/zip";
import { decode, encodingWarnings } from "../text/decode";
import { plain, UNSTORABLE, unstorableLines } from "../text/plain";
import { checkSize } from "../text/size";
import { csv } from "./formats/csv";
import { json } from "./formats/json";
import { jsonl } from "./formats/jsonl";
import { tableOf } from "./formats/objects";
import { refusalOf, SAVE_AS } from "./formats/unread";
import { readWorkbook } from "./formats/xlsx/xlsx";
import { yaml } from "./formats/yaml/yaml";
import { FOLDER_LAYOUTS } from "./layouts/folders";
import { stackQueryColumns } from "./layouts/query-columns";
import { checkCellSizes } from "./limits";
import { isBad, type References, type Table, type TextFormat } from "./table";
import { withoutTotals } from "./total-rows";
import type { Warnings } from "./warnings";

type Detected = DatasetPreview["detected"];
type Opened = Pick<Detected, "format" | "encoding"> & { table: Table };
type TextFormatName = Exclude<DatasetFormat, "xlsx">;

const FORMATS: Record<TextFormatName, TextFormat> = { jsonl, json, yaml, csv };

/** Formats in the order in which they are tried. Text that matches none is read as CSV. */
const TRIED: TextFormatName[] = ["jsonl", "json", "yaml"];

/** Cases pasted from a chat come inside a code fence. Its lines are left blank, so the others keep their numbers. */
function withoutFence(text: string): string {
  const opening = /^(\s*)```\w*[ \t]*(?=\n)/.exec(text);
  const closed = text.trimEnd();
  return opening && closed.endsWith("\n```") ? opening[1] + closed.slice(opening[0].length, -3) : text;
}

function detectFormat(text: string, { separator, headerLine }: ReadOptions): TextFormatName {
  if (separator !== undefined || headerLine !== undefined) return "csv";
  const refusal = refusalOf(text);
  if (refusal) throw new InputError(refusal);
  return TRIED.find((name) => FORMATS[name].matches(text)) ?? "csv";
}

function open(bytes: Uint8Array, options: ReadOptions, warnings: Warnings, references: References): Opened {
  if (options.format === "xlsx" || (!options.format && isZip(bytes))) {
    return { table: readWorkbook(bytes, warnings, options), format: "xlsx", encoding: null };
  }
  if (isZip(bytes))
    throw new InputError("The file is a workbook or a zip archive, not text. Read it as xlsx.");
  const file = decode(bytes, SAVE_AS, options.encoding);
  if (!options.encoding) for (const warning of encodingWarnings(file)) warnings.add(warning);
  for (const line of unstorableLines(file.text)) warnings.add(UNSTORABLE, line);
  const text = withoutFence(plain(file.text));
  if (text.trim() === "")
    throw new InputError("The file is empty. Choose a file with one row for each case.");
  if (holdsDrafts(text)) {
    throw new InputError(
      "The file holds drafts, which are not cases until you accept them. Run whetstone accept, or import it on a dataset's Drafts tab.",
    );
  }
  const format = options.format ?? detectFormat(text, options);
  return {
    table: FORMATS[format].read(text, warnings, options, references),
    format,
    encoding: file.encoding,
  };
}

function warnOfIdleOptions({ format }: Opened, options: ReadOptions, warnings: Warnings): void {
  const idle = [
    options.encoding !== undefined && format === "xlsx" && "encoding",
    options.separator !== undefined && format !== "csv" && "separator",
    options.headerLine !== undefined && format !== "csv" && format !== "xlsx" && "header line",
    options.sheet !== undefined && format !== "xlsx" && "sheet",
  ];
  for (const name of idle.filter(Boolean)) {
    const message = `The chosen ${name} was not used, because a file read as ${format} has none.`;
    warnings.add({ code: "idle-option", message });
  }
}

function openFolder(references: References, warnings: Warnings): Opened {
  const peek = (path: string): string => {
    const file = references.read(path);
    return typeof file === "string" ? "" : file.text();
  };
  const layout = FOLDER_LAYOUTS.find((each) => each.holdsSuite(references.list(""), references.list, peek));
  if (!layout) throw new InputError("The folder is not a suite of cases. Choose the file that lists them.");
  const table = tableOf([{ items: layout.read(references, warnings) }]);
  return { table, format: "folder", encoding: null };
}

/** Without `bytes`, the dataset is the whole folder that `references` starts from. */
export function readTable(
  bytes: Uint8Array | null,
  options: ReadOptions,
  warnings: Warnings,
  references: References,
): { table: Table; detected: Detected } {
  if (bytes) checkSize("The dataset", bytes, LIMITS.datasetBytes, "Use a sample of its cases.");
  const opened = bytes ? open(bytes, options, warnings, references) : openFolder(references, warnings);
  const { table, format, encoding } = opened;
  warnOfIdleOptions(opened, options, warnings);
  const [first] = table.rows;
  if (!first)
    throw new InputError("The file has no cases. Add a row for each, with a header above them in a table.");
  if (table.columns.length === 0) {
    const cause = isBad(first) ? first.cause : "The row is empty.";
    throw new InputError(
      `No row could be read. Line ${first.line}: ${cause} Correct the file, then try again.`,
    );
  }
  checkCellSizes(table);
  const { separator = null, headerLine = null, sheet = null, sheets = [] } = table;
  return {
    table: stackQueryColumns(withoutTotals(table, warnings), options, warnings),
    detected: { format, encoding, separator, headerLine, sheet, sheets },
  };
}
