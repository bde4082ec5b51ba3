import { expect, it } from "vitest";

import { textOf, utf8 } from "../testing/files";
import { readDocuments, readSkill } from "./read";
import { writeSkill } from "./write";

const green = (text: string) => `\x1B[1;32m${text}\x1B[0m`;
const body = `Print ${green("ok")}.\n`;

it.each([
  `---\nname: a\n${green("description: Files bills")}\n---\n`,
  `---\nname: a\n${green("description")}: Files ${green("bills")}\n---\n`,
  ["---", "name: a", "description: Files bills", "---"].map((line) => `${green(line)}\n`).join(""),
])("reads the frontmatter %j without its colour codes, and the body as it is", (head) => {
  const bytes = utf8(head + body);
  expect(readSkill(bytes)).toMatchObject({
    ...{ name: "a", description: "Files bills", body },
    warnings: [{ code: "colour-codes" }],
  });
  const documents = readDocuments(bytes, null);
  expect(textOf(writeSkill(bytes, documents))).toBe(head + body);
  expect(textOf(writeSkill(bytes, { ...documents, description: "Pays bills" }))).toBe(
    `---\nname: a\ndescription: Pays bills\n---\n${body}`,
  );
});
