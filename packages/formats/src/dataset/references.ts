import { InputError } from "@whetstone/core";
import { decode } from "../text/decode";
import { plain } from "../text/plain";
import { openDocuments } from "./around/documents";
import { pluginAround } from "./around/plugin";
import { type FileTree, namesIn, pathFrom } from "./around/tree";
import { csv } from "./formats/csv";
import { JsonScanner } from "./formats/json-scanner";
import { wholeValue } from "./formats/lists";
import { readWorkbook } from "./formats/xlsx/xlsx";
import { yamlDocuments } from "./formats/yaml/yaml";
import { checkExpandedSize, checkRowCount } from "./limits";
import { isBad, type Referenced, type References, RowFault } from "./table";
import type { Value } from "./value";
import { quote, Warnings } from "./warnings";

const NOT_AT_HAND = "the dataset came without the folder that holds it";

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

function parseMarkdown(text: string): ReturnType<Referenced["markdown"]> {
  const [whole = "", yaml = ""] = /^---[ \t]*(\n.*?)??\n---[ \t]*(?:\n|$)/s.exec(text) ?? [];
  if (whole === "" && /^---[ \t]*\n\w+:/.test(text))
    throw new RowFault("Its frontmatter has no closing “---”. Add one.");
  return { frontmatter: parse(".yaml", yaml), body: text.slice(whole.length).trim() };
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
    markdown: once(() => parseMarkdown(decoded().trimStart())),
    rows: once(() => {
      const { columns, rows } = /\.xlsx$/i.test(path)
        ? readWorkbook(bytes, new Warnings(), { sheet })
        : csv.read(decoded(), new Warnings(), { headerLine: 1 }, referencesOf(undefined, new Warnings()));
      return rows.map((row) => {
        if (isBad(row)) throw new RowFault(`Line ${row.line}: ${row.cause}`);
        return new Map(columns.map((name, index) => [name, row.cells[index] ?? ""]));
      });
    }),
  };
}

/** Opens each path that a dataset refers to once. `used` gains the real path of every file that is read. */
export function referencesOf(
  tree: FileTree | undefined,
  warnings: Warnings,
  used = new Set<string>(),
): References {
  const opened = new Map<string, Referenced[] | string>();
  const wereRead = new Map<string, Referenced>();
  let size = 0;
  function take(real: string, bytes: number): void {
    used.add(real);
    size += bytes;
    checkExpandedSize(size);
  }
  function open(reference: string): Referenced[] | string {
    const [path = "", sheet] = reference.replace(/^file:\/\//, "").split(/(?<=\.xlsx)#/i);
    const files = tree ? openDocuments(tree, path) : NOT_AT_HAND;
    if (typeof files === "string") return files;
    return files.map((file) => {
      take(file.real, file.bytes.length);
      warnings.add({
        code: "file-read",
        message: `The dataset refers to ${quote(file.path)}, which was read.`,
      });
      return referenced(file.path, file.bytes, sheet);
    });
  }
  return {
    atHand: tree !== undefined,
    folderName: tree?.folder.split("/").at(-1) ?? "",
    plugin: () => pluginAround(tree),
    open(reference) {
      const files = opened.get(reference) ?? open(reference);
      opened.set(reference, files);
      return files;
    },
    read(path) {
      if (!tree) return NOT_AT_HAND;
      const entry = tree.find(pathFrom(tree.folder, path));
      if (!entry) return "it does not exist";
      if (entry.refusal || entry.isFolder) return entry.refusal ?? "it is a folder";
      const known = wereRead.get(entry.real);
      if (known) return known;
      take(entry.real, entry.size);
      const file = referenced(path, tree.read(entry.real), undefined);
      wereRead.set(entry.real, file);
      return file;
    },
    list: (folder) => (tree ? namesIn(tree, pathFrom(tree.folder, folder)) : []),
    kindOf(path) {
      const entry = tree?.find(pathFrom(tree.folder, path));
      return entry ? (entry.isFolder ? "folder" : "file") : null;
    },
  };
}
