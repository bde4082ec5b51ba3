import { createReadStream } from "node:fs";
import { basename, dirname, extname, resolve } from "node:path";

import { InputError } from "@whetstone/core";
import type { Warning } from "@whetstone/formats";

import { causeOf } from "../system-error";

export type InputFile = { path: string; bytes: Uint8Array };

/** Stops reading at the limit, so a pipe or a device that never ends is refused too. */
export async function readInputFile(path: string, maxBytes: number): Promise<InputFile> {
  const chunks = await createReadStream(path, { end: maxBytes, highWaterMark: 1024 * 1024 })
    .toArray()
    .catch((cause: unknown) => {
      throw new InputError(`Cannot read ${path}: ${causeOf(cause)}. Check the path.`, { cause });
    });
  const bytes = Buffer.concat(chunks);
  if (bytes.length > maxBytes) {
    throw new InputError(`${path} is over the limit of ${maxBytes / 1024 / 1024} MB. Use a smaller file.`);
  }
  return { path, bytes };
}

/** What an agent calls a skill that gives no name. */
export function folderNameOf(path: string): string {
  const file = basename(path, extname(path));
  return file.toLowerCase() === "skill" ? basename(dirname(resolve(path))) : file;
}

export function parseFile<T>({ path, bytes }: InputFile, read: (bytes: Uint8Array) => T): T {
  return naming(path, () => read(bytes));
}

/** Runs a reader, and adds the path to its error message. */
export function naming<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw cause instanceof InputError ? new InputError(`${path}: ${cause.message}`, { cause }) : cause;
  }
}

const LINES_NAMED = 10;

export function describeWarning({ message, lines = [] }: Warning): string {
  if (lines.length === 0) return message;
  const named = lines.slice(0, LINES_NAMED).join(", ") + (lines.length > LINES_NAMED ? ", …" : "");
  return `${message} (${lines.length === 1 ? "line" : "lines"} ${named})`;
}
