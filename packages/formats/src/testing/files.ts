import { memoryTree } from "../dataset/around/memory-tree";
import { readDataset } from "../dataset/read";
import type { DatasetReading, ReadOptions } from "../dataset-types";

export const SEEDED = { seed: 20, numRuns: 500 };

export const utf8 = (text: string) => new TextEncoder().encode(text);
export const textOf = (bytes: Uint8Array) => Buffer.from(bytes).toString("utf8");
export const sameBytes = (a: Uint8Array, b: Uint8Array) => Buffer.compare(a, b) === 0;

/** The ways that editors save one text. Windows-1252 here knows only Latin-1, the euro and the apostrophe. */
export const SAVED_AS = {
  "utf-8": utf8,
  "utf-8 with a BOM": (text: string) => utf8(`\uFEFF${text}`),
  "utf-16le": (text: string) => Buffer.from(text, "utf16le"),
  "utf-16le with a BOM": (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "utf-16be": (text: string) => Buffer.from(text, "utf16le").swap16(),
  "utf-16be with a BOM": (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
  "windows-1252": (text: string) =>
    Buffer.from(text.replaceAll("€", "\x80").replaceAll("’", "\x92"), "latin1"),
};

export const read = (text: string, options?: ReadOptions) => readDataset(utf8(text), options);
export const jsonl = (...rows: unknown[]) => rows.map((row) => JSON.stringify(row)).join("\n");

/** Reads one of these files as a dataset, or one of their folders. */
export function readAmong(files: Record<string, string>, dataset: string, options?: ReadOptions) {
  const tree = memoryTree(
    Object.entries(files).map(([path, text]) => ({ path, bytes: utf8(text) })),
    dataset,
  );
  return readDataset(tree.dataset === null ? null : tree.read(tree.dataset), options, tree);
}

export function tasks(text: string, options?: ReadOptions) {
  const reading = read(text, options);
  if (reading.kind !== "task") throw new Error("The file was read as a trigger set.");
  return reading;
}

/** The lines of each warning, by its code. */
export const warned = ({ warnings }: Pick<DatasetReading, "warnings">) =>
  Object.fromEntries(warnings.map(({ code, lines }) => [code, lines ?? []]));

export const roles = ({ columns }: DatasetReading) =>
  Object.fromEntries(columns.map(({ name, role }) => [name, role]));

export const terms = (parts: Partial<Record<"required" | "expected" | "oneOf" | "forbidden", string[]>>) => ({
  grader: "terms" as const,
  required: [],
  expected: [],
  oneOf: [],
  forbidden: [],
  ...parts,
});
