export type Entry = { mode: number; modifiedMs: number } & (
  | { kind: "file"; bytes: Uint8Array }
  | { kind: "folder" }
  | { kind: "link"; target: string }
);

/** Entries by absolute path. One that was removed is `undefined`. */
export type Changes = Map<string, Entry | undefined>;
