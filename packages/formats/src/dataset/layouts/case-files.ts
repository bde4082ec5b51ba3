import { InputError } from "@whetstone/core";

import { type Referenced, type References, RowFault } from "../table";
import { needsFile } from "./promptfoo-files";
import { type Fields, fieldsOf } from "./suite-case";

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
    throw fault instanceof InputError ? new RowFault(fault.message) : fault;
  }
}

export const readText = (path: string, references: References): string =>
  readFile(path, references, (file) => file.text());

export function readMarkdown(path: string, references: References): { fields: Fields; body: string } {
  const { frontmatter, body } = readFile(path, references, (file) => file.markdown());
  return { fields: fieldsOf(frontmatter), body };
}
