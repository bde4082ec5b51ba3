import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { basename, join } from "node:path";

import { OptionError } from "@whetstone/core";
import { counted } from "@whetstone/core/wording";
import { type Harvester, inReadingOrder } from "@whetstone/formats/logs";

import { causeOf } from "../system-error";
import type { Caller } from "./drafter";

const CHUNK_BYTES = 256 * 1024;
const NOT_ENTERED = new Set([".git", "node_modules"]);

/** The files under a folder that may be logs. A link is not followed, since it may lead out of the folder that the user named. */
async function logsUnder(folder: string, failed: (path: string, cause: unknown) => void): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((cause: unknown) => {
    failed(folder, cause);
    return [];
  });
  const found: string[][] = [];
  for (const entry of entries) {
    const path = join(folder, entry.name);
    if (entry.isDirectory() && !NOT_ENTERED.has(entry.name)) found.push(await logsUnder(path, failed));
    // Both programs keep a history.jsonl of bare prompts beside their sessions.
    else if (entry.isFile() && /\.jsonl(\.zst)?$/i.test(entry.name) && entry.name !== "history.jsonl")
      found.push([path]);
  }
  return found.flat();
}

/** Reads the log at a path, or all those under it, and gives the number of files that were skipped. */
export async function readLogs(
  path: string,
  harvester: Harvester,
  { tell, signal }: Caller,
): Promise<number> {
  const stats = await stat(path).catch((cause: unknown) => {
    throw new OptionError("path", `Cannot read ${path}: ${causeOf(cause)}. Check the path.`, { cause });
  });
  const faults: string[] = [];
  const failed = (at: string, cause: unknown): void => void faults.push(`${at}: ${causeOf(cause)}`);
  const all = stats.isDirectory() ? await logsUnder(path, failed) : [path];
  const plain = all.filter((each) => !/\.zst$/i.test(each));
  for (const file of inReadingOrder(plain)) {
    try {
      await harvester.read(basename(file), createReadStream(file, { highWaterMark: CHUNK_BYTES, signal }));
    } catch (cause) {
      signal?.throwIfAborted();
      if (!(cause instanceof Error && "syscall" in cause)) throw cause;
      failed(file, cause);
    }
  }
  if (faults.length > 0)
    tell.warn(`Skipped ${counted(faults.length, "path")} that could not be read, such as ${faults[0]}.`);
  if (plain.length < all.length)
    tell.warn(
      `Skipped ${counted(all.length - plain.length, "compressed log")}. To include them, unpack copies with zstd -d.`,
    );
  if (harvester.counts.files === 0) {
    throw new OptionError(
      "path",
      `${path} holds no session log of Claude Code or Codex in UTF-8. They are usually in ~/.claude/projects and ~/.codex/sessions.`,
    );
  }
  return all.length - harvester.counts.files;
}
