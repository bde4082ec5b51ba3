import { join } from "node:path";

import { InputError } from "@whetstone/core";

import type { Teller } from "../events";
import { causeOf } from "../system-error";
import { type JournalWriter, type Kept, openJournal } from "./journal-file";
import type { LockResult } from "./lock";
import { lockRun, RESULT_FILES } from "./results-folder";
import type { FolderStore } from "./store";

/** A journal that this process has locked and is writing to. */
export type OpenJournal = {
  folder: string;
  writer: JournalWriter;
  /** True once a line could not be written. */
  failed: boolean;
};

/** Runs `work` while this process holds a run's folder. Throws an `InputError` when another process does. */
export async function holdingRun<Result>(folder: string, work: () => Promise<Result>): Promise<Result> {
  let lock: LockResult;
  try {
    lock = lockRun(folder);
  } catch (cause) {
    throw new InputError(`Cannot write to ${folder}: ${causeOf(cause)}.`, { cause });
  }
  if ("heldBy" in lock) {
    throw new InputError(
      `A run in ${folder} is already going, in process ${lock.heldBy}. Wait for it to end, or stop it first.`,
    );
  }
  try {
    return await work();
  } finally {
    lock.release();
  }
}

export const journalIn = (folder: string): string => join(folder, RESULT_FILES.journal);

/** Has a store write to the journal in a folder, for as long as `work` takes. */
export async function journalling<Result>(
  { store, folder, kept }: { store: FolderStore; folder: string; kept: Kept },
  tell: Teller,
  work: (journal: OpenJournal) => Promise<Result>,
): Promise<Result> {
  const journal: OpenJournal = {
    folder,
    failed: false,
    writer: openJournal(journalIn(folder), kept, (error) => {
      journal.failed = true;
      tell.warn(
        `Cannot write the journal in ${folder}: ${causeOf(error)}. The run goes on, but a resume would pay again for the calls from here on.`,
      );
    }),
  };
  if (kept.bytes === 0) journal.writer.add(store.header);
  store.writeTo(journal.writer);
  try {
    return await work(journal);
  } finally {
    journal.writer.close();
  }
}
