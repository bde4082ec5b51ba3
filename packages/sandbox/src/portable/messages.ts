import type { CommandResult } from "@whetstone/core";

export type Entry = { mode: number; modifiedMs: number } & (
  | { kind: "file"; bytes: Uint8Array }
  | { kind: "folder" }
  | { kind: "link"; target: string }
);

/** Entries by absolute path. One that was removed is `undefined`. */
export type Changes = Map<string, Entry | undefined>;

/** A command for a shell process, with all the files that it may see. A shell keeps nothing between two orders. */
export type Order = {
  command: string;
  stdin: string;
  env: Record<string, string>;
  cwd: string;
  userId: number;
  /** By absolute path. */
  entries: Map<string, Entry>;
  /** Commands may change what lies in the `writable` folders, apart from the `readOnly` one. */
  writable: readonly string[];
  readOnly: string;
  limits: { timeMs: number; outputBytes: number; diskBytes: number; entries: number };
};

export type Reply = {
  stdout: string;
  stderr: string;
  exitCode: number;
  limit: CommandResult["limit"];
  missing: string[];
  changes: Changes;
  /** How much memory the shell process holds now. */
  memoryBytes: number;
};
