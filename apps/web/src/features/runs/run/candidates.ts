import type { DocumentName } from "@whetstone/core";

import type { Run } from "../types";

export const DOCUMENT_NAMES: Record<DocumentName, string> = {
  skill: "Skill",
  guidance: "Guidance",
  description: "Description",
};

/** People know a candidate by the epoch that made it. */
export function nameCandidate({ candidates }: Run, number: number): string {
  const epoch = candidates.find((candidate) => candidate.number === number)?.epoch;
  return epoch ? `Epoch ${epoch}` : "Original";
}

/** Every candidate but the original, as the options of a select. */
export function candidateOptions(run: Run): [string, string][] {
  return run.candidates
    .filter(({ number }) => number > 0)
    .map(({ number, kept }) => [
      String(number),
      `${nameCandidate(run, number)}, ${kept ? "kept" : "rejected"}`,
    ]);
}
