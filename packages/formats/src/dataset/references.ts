import { InputError } from "@whetstone/core";
import type { OpenFiles } from "../dataset-types";
import { decode } from "../text/decode";
import { plain } from "../text/plain";
import { csv } from "./formats/csv";
import { JsonScanner } from "./formats/json-scanner";
import { wholeValue } from "./formats/lists";
import { readWorkbook } from "./formats/xlsx/xlsx";
import { yamlDocuments } from "./formats/yaml/yaml";
import { checkExpandedSize, checkRowCount } from "./limits";
import { isBad, type Referenced, type References, RowFault } from "./table";
import type { Value } from "./value";
import { quote, Warnings } from "./warnings";

const NOT_AT_HAND = "only the command line reads the files beside a dataset";

function parse(path: string, text: string): Value {
  if (!/\.jsonl?$/i.test(path)) {
    const [document] = yamlDocuments(text, new Warnings());
    if (document?.faults[0]) throw new RowFault(document.faults[0].cause);
    return wholeValue(document?.root ?? null);
  }
  const scanner = new JsonScanner(text, new Warnings());
  const values: Value[] = [];
  while (scanner.peek() !== "") checkRowCount(values.push(scanner.value(0)));
  return /l$/i.test(path) ? values : (values[0] ?? null);
}

function referenced(path: string, bytes: Uint8Array, sheet: string | undefined): Referenced {
  /** Reads once, however many cases refer to the file. */
  function once<Content>(read: () => Content): () => Content {
    let content: Content | undefined;
    return () => {
      try {
        content ??= read();
        return content;
      } catch (fault) {
        if (!(fault instanceof RowFault || fault instanceof InputError)) throw fault;
        const cause = fault instanceof RowFault ? fault.cause : fault.message;
        throw new InputError(`It refers to ${quote(path)}, which cannot be read. ${cause}`);
      }
    };
  }
  const decoded = (): string => plain(decode(bytes, "Save it as text.").text);
  return {
    path,
    text: once(decoded),
    value: once(() => parse(path, decoded())),
    rows: once(() => {
      const { columns, rows } = /\.xlsx$/i.test(path)
        ? readWorkbook(bytes, new Warnings(), { sheet })
        : csv.read(decoded(), new Warnings(), { headerLine: 1 }, () => NOT_AT_HAND);
      return rows.map((row) => {
        if (isBad(row)) throw new RowFault(`Line ${row.line}: ${row.cause}`);
        return new Map(columns.map((name, index) => [name, row.cells[index] ?? ""]));
      });
    }),
  };
}

/** Opens each path that a dataset refers to once, and names every file that was opened in a warning. */
export function referencesOf(openFiles: OpenFiles | undefined, warnings: Warnings): References {
  const opened = new Map<string, Referenced[] | string>();
  let size = 0;
  function open(reference: string): Referenced[] | string {
    const [path = "", sheet] = reference.replace(/^file:\/\//, "").split(/(?<=\.xlsx)#/i);
    const files = openFiles?.(path) ?? NOT_AT_HAND;
    if (typeof files === "string") return files;
    return files.map((file) => {
      size += file.bytes.length;
      checkExpandedSize(size);
      warnings.add({
        code: "file-read",
        message: `The dataset refers to ${quote(file.path)}, which was read.`,
      });
      return referenced(file.path, file.bytes, sheet);
    });
  }
  return (reference) => {
    const files = opened.get(reference) ?? open(reference);
    opened.set(reference, files);
    return files;
  };
}
