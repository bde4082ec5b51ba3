import { closeSync, fsyncSync, openSync, readFileSync, truncateSync, writeFileSync } from "node:fs";

import {
  type Advance,
  type Call,
  type Halt,
  InputError,
  type LossCause,
  type Plan,
  planSchema,
  type RunState,
  stateSchema,
  type Trial,
} from "@whetstone/core";
import { z } from "zod";

import type { KeptCases } from "../input/kept-cases";
import type { RunFlags } from "../options/read";

// A run's journal is one file of JSON Lines. The first line says what the run is, and each later one is something that
// happened. docs/reference/journal.md describes the format, which later releases must still read.

export const JOURNAL_VERSION = 1;

const ids = z.array(z.string());

const headerSchema = z.object({
  journal: z.literal(JOURNAL_VERSION),
  createdAt: z.iso.datetime(),
  /** The flags as they were given, with each path made absolute. No key is here, and no header's value. */
  flags: z.record(z.string(), z.unknown()),
  /** In base64: each input that cannot be read again from its path. */
  inline: z.record(z.string(), z.string()),
  source: z.object({
    skill: z.string().nullable(),
    skillPath: z.string(),
    datasetPath: z.string(),
    description: z.string().optional(),
  }),
  /** The real path of the folder that the journal was made for. */
  home: z.string(),
  /** What the inputs held, so that a resume can tell whether they have changed. */
  hashes: z.object({
    cases: z.string(),
    rivals: z.string(),
    rivalQueries: z.string().optional(),
    plugin: z.string().optional(),
  }),
  /** The cases of a large dataset. A resume checks them against `hashes.cases`. */
  dataset: z.custom<KeptCases>((value) => Array.isArray((value as KeptCases | null)?.cases)).optional(),
  split: z.object({ train: ids, validation: ids, sealed: ids, measured: ids }),
  questions: z.array(z.tuple([z.string(), z.string()])),
  plan: planSchema,
  state: stateSchema,
});

export type Header = z.input<typeof headerSchema>;

/** The run goes on. It keeps its first `steps` steps, and asks again for the calls and the trials with these keys. */
export type Resumption = {
  steps: number;
  state: RunState;
  plan: Plan;
  flags: RunFlags;
  hashes: Header["hashes"];
  calls: string[];
  trials: string[];
};

export type Entry =
  /** A request is about to be sent. Unless a later line ends it, it was lost, and may have cost this much. */
  | { sent: string; usd: number }
  /** That request gave no answer. With no cause, the provider turned it away and will not bill it. */
  | { unanswered: string; cause: LossCause | null }
  | { call: Call }
  /** A trial's answer is its call's, so it is not written twice. */
  | { trial: Omit<Trial, "answer"> }
  | { step: Advance }
  | { halt: Halt }
  /** The run has finished and given its result. `applied` says whether `--write` saved the best version. */
  | { ended: { applied: boolean } }
  | { resumed: Resumption }
  | { setAside: string };

const NEWLINE = 10;

/** The part of a journal's file that holds whole entries. The last of them may lack its line end. */
export type Kept = { bytes: number; endsLine: boolean };

function damaged(path: string, line: number, cause: unknown): InputError {
  return new InputError(
    `The journal ${path} is damaged at line ${line}, so the run cannot be resumed. Start it again.`,
    { cause },
  );
}

export function parseHeader(path: string, value: unknown): Header {
  const version = z.object({ journal: z.number() }).safeParse(value).data?.journal ?? 0;
  if (version > JOURNAL_VERSION)
    throw new InputError(`${path} was written by a newer Whetstone. Upgrade, then resume it.`);
  const parsed = headerSchema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw damaged(path, 1, parsed.error);
}

/**
 * Gives each line's value to `onLine`. A kill or a full disk can leave the
 * last line half written, so a last line that is not JSON is left out.
 */
export function readJournal(path: string, onLine: (value: unknown) => void): Kept {
  const bytes = readFileSync(path);
  let start = 0;
  for (let line = 1; start < bytes.length; line += 1) {
    const newline = bytes.indexOf(NEWLINE, start);
    const end = newline === -1 ? bytes.length : newline + 1;
    try {
      const text = bytes.toString("utf8", start, end);
      if (text.trim() !== "") onLine(JSON.parse(text));
    } catch (error) {
      if (error instanceof InputError) throw error;
      if (error instanceof SyntaxError && end === bytes.length && line > 1) break;
      throw damaged(path, line, error);
    }
    start = end;
  }
  if (start === 0) throw damaged(path, 1, null);
  return { bytes: start, endsLine: bytes[start - 1] === NEWLINE };
}

export type JournalWriter = {
  /** The line has reached the system when this returns, so a kill cannot lose it. */
  add(entry: Entry | Header): void;
  /** Waits until the lines are on the disk itself. */
  sync(): void;
  close(): void;
};

/**
 * Opens a journal to add lines after those that are kept. If the disk stops taking them, `onFailure` is told once and
 * no more are written, so the file stays a true account of the run up to that point.
 */
export function openJournal(path: string, kept: Kept, onFailure: (error: unknown) => void): JournalWriter {
  let file: number | null = openSync(path, "a");
  const close = (): void => {
    if (file !== null) closeSync(file);
    file = null;
  };
  const attempt = (work: (open: number) => void): void => {
    try {
      if (file !== null) work(file);
    } catch (error) {
      close();
      onFailure(error);
    }
  };
  truncateSync(path, kept.bytes);
  let lead = kept.endsLine ? "" : "\n";
  return {
    add: (entry) =>
      attempt((open) => {
        writeFileSync(open, `${lead}${JSON.stringify(entry)}\n`);
        lead = "";
      }),
    sync: () => attempt(fsyncSync),
    close,
  };
}
