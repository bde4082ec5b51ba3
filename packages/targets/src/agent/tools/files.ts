import { excerpt, PathError, SKILLS_FOLDER } from "@whetstone/core";
import { z } from "zod";

import { bytesOf, textOf } from "../../workspace/text";
import { count, type Desk, defineTool, flag, relativePath, ToolError } from "./tool";

const FILE_BYTES = 10 * 1024 * 1024;
const READ_LINES = 2000;
const READ_CHARS = 50_000;
const LINE_CHARS = 2000;

const filePath = z.string().min(1).describe("The file's path: absolute, or relative to the working folder.");

async function readText(path: string, { workspace, skill }: Desk): Promise<string> {
  const bytes = await workspace.read(path, FILE_BYTES + 1).catch((error: unknown) => {
    // Skills name their files from their own folder, and an agent may take that for its working folder.
    const meant =
      error instanceof PathError &&
      error.reason === "missing" &&
      Object.hasOwn(skill.files, relativePath(path));
    throw meant
      ? new ToolError(`${error.message} Did you mean ${SKILLS_FOLDER}/${skill.name}/${relativePath(path)}?`)
      : error;
  });
  if (bytes.length > FILE_BYTES)
    throw new ToolError(`${path} is over 10 MB. Use Bash to work on a part of it.`);
  const text = textOf(bytes);
  if (text === undefined) throw new ToolError(`${path} is not UTF-8 text. Use Bash to work on it.`);
  return text;
}

export const read = defineTool(
  "Read",
  "Reads a text file, and gives its lines with their numbers. It gives at most 2,000 lines at once.",
  z.object({
    file_path: filePath,
    offset: count.describe("The number of the first line to read."),
    limit: count.describe("How many lines to read."),
  }),
  async ({ file_path: path, offset, limit }, desk) => {
    const text = await readText(path, desk);
    if (text === "") return "(The file is empty.)";
    const lines = text.replace(/^\uFEFF|\r?\n$/g, "").split(/\r?\n/);
    const first = offset || 1;
    if (first > lines.length) throw new ToolError(`The file has only ${lines.length} lines.`);
    const shown: string[] = [];
    let chars = 0;
    for (const line of lines.slice(first - 1, first - 1 + Math.min(limit || READ_LINES, READ_LINES))) {
      const numbered = `${String(first + shown.length).padStart(6)}\t${excerpt(line, LINE_CHARS)}`;
      chars += Buffer.byteLength(numbered);
      if (chars > READ_CHARS) break;
      shown.push(numbered);
    }
    const next = first + shown.length;
    if (next <= lines.length && shown.length !== limit)
      shown.push(`(The output was cut. The file has ${lines.length} lines: read on with offset ${next}.)`);
    return shown.join("\n");
  },
);

async function save(path: string, text: string, { workspace }: Desk): Promise<void> {
  const old = (await workspace.list()).find((entry) => entry.path === relativePath(path));
  await workspace.write({ path, bytes: bytesOf(text), executable: old?.executable });
}

export const write = defineTool(
  "Write",
  "Writes a file, and replaces it if it exists. It makes any folder that is missing.",
  z.object({ file_path: filePath, content: z.string().describe("The whole text of the file.") }),
  async ({ file_path: path, content }, desk) => {
    await save(path, content, desk);
    return `Wrote ${path}.`;
  },
);

export const edit = defineTool(
  "Edit",
  "Replaces text in a file. old_string must occur exactly once, unless replace_all is true.",
  z.object({
    file_path: filePath,
    old_string: z.string().min(1).describe("The exact text to replace, without line numbers."),
    new_string: z.string().describe("The text to put in its place."),
    replace_all: flag.describe("Replaces every occurrence."),
  }),
  async ({ file_path: path, old_string: old, new_string: replacement, replace_all: all }, desk) => {
    if (old === replacement)
      throw new ToolError("old_string and new_string are the same, so there is nothing to change.");
    const text = await readText(path, desk);
    // Read shows no carriage returns, so the agent cannot know that the file has them.
    const asInFile = (part: string): string =>
      text.includes("\r\n") ? part.replace(/\r?\n/g, "\r\n") : part;
    const parts = text.split(text.includes(old) ? old : asInFile(old));
    const found = parts.length - 1;
    if (found === 0)
      throw new ToolError(`old_string is not in ${path}. Read the file, and copy the text exactly.`);
    if (found > 1 && !all)
      throw new ToolError(
        `old_string occurs ${found} times in ${path}. Add the text around it, or set replace_all.`,
      );
    if (found * replacement.length > FILE_BYTES)
      throw new ToolError("The edit would make the file too large.");
    await save(path, parts.join(asInFile(replacement)), desk);
    return `Edited ${path}.`;
  },
);
