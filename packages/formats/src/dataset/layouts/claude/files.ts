import { InputError } from "@whetstone/core";

import { wholeValue } from "../../formats/lists";
import { yamlDocuments } from "../../formats/yaml/yaml";
import { type Referenced, type References, RowFault } from "../../table";
import { quote, Warnings } from "../../warnings";
import { needsFile } from "../promptfoo-files";
import { type Fields, fieldsOf } from "../suite-case";

/** Reads one of a case's files. A fault in it makes a bad row of that case alone. */
export function readFile<Content>(
  path: string,
  references: References,
  read: (file: Referenced) => Content,
): Content {
  const file = references.read(path);
  if (typeof file === "string") throw new RowFault(needsFile(path, file));
  try {
    return read(file);
  } catch (fault) {
    if (fault instanceof RowFault) throw new RowFault(`${quote(path)} cannot be read. ${fault.cause}`);
    throw fault instanceof InputError ? new RowFault(fault.message) : fault;
  }
}

export const readText = (path: string, references: References): string =>
  readFile(path, references, (file) => file.text());

/** A Markdown file's frontmatter, and the text after it. */
export function readMarkdown(path: string, references: References): { fields: Fields; body: string } {
  return readFile(path, references, (file) => {
    const text = file.text().trimStart();
    const [whole = "", yaml = ""] = /^---[ \t]*(\n.*?)??\n---[ \t]*(?:\n|$)/s.exec(text) ?? [];
    if (whole === "" && /^---[ \t]*\n\w+:/.test(text))
      throw new RowFault("Its frontmatter has no closing “---”. Add one.");
    const [document] = yamlDocuments(yaml, new Warnings());
    if (document?.faults[0]) throw new RowFault(document.faults[0].cause);
    return { fields: fieldsOf(wholeValue(document?.root ?? null)), body: text.slice(whole.length).trim() };
  });
}
