import type { DatasetReading } from "@whetstone/formats";
import { sha256 } from "@whetstone/formats/package";

import type { InputFile } from "./file";

/** The part of a dataset's reading that a run uses. */
export type Reading = Pick<DatasetReading, "kind" | "cases" | "warnings" | "files" | "paths">;

/** The cases that were read from a file with this hash. A journal keeps them, so that a resume need not parse it again. */
export type KeptCases = Pick<Reading, "kind" | "cases"> & { fileHash: string };

/** A smaller dataset is parsed in a fraction of a second, which is not worth a copy in the journal. */
export const LEAST_CASES_KEPT = 5000;

export function casesToKeep({ bytes }: InputFile, { kind, cases }: Reading): KeptCases | undefined {
  return cases.length < LEAST_CASES_KEPT ? undefined : { fileHash: sha256(bytes), kind, cases };
}

/** The kept cases, unless the file's bytes have changed since they were read. */
export function keptReading({ bytes }: InputFile, kept: KeptCases | undefined): Reading | null {
  return kept && kept.fileHash === sha256(bytes)
    ? { kind: kept.kind, cases: kept.cases, warnings: [], files: new Map(), paths: [] }
    : null;
}
