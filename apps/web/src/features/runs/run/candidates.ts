import type { DocumentName } from "@whetstone/core";

import type { Run } from "../types";

export const DOCUMENT_NAMES: Record<DocumentName, string> = {
  skill: "Skill",
  guidance: "Guidance",
  description: "Description",
};

/** Names a candidate by the epoch that made it, such as "Epoch 2", or "Epoch 2.1" when that epoch made several. */
export function nameCandidate({ candidates, method, skill, baseline, config }: Run, number: number): string {
  const variant = config.variants?.find(({ edit }) => edit === number);
  if (variant) return `${variant.adds ? "With" : "Without"} edit ${variant.edit}`;
  if (method === null) {
    if (number > 0 || config.variants) return `Version ${skill.version}`;
    return baseline ? `Version ${baseline.version}` : "No skill";
  }
  const epoch = candidates.find((candidate) => candidate.number === number)?.epoch;
  if (!epoch) return "Original";
  const siblings = candidates.filter((candidate) => candidate.epoch === epoch);
  const turn = siblings.findIndex((candidate) => candidate.number === number) + 1;
  return siblings.length > 1 ? `Epoch ${epoch}.${turn}` : `Epoch ${epoch}`;
}

/** Every candidate but the original, as the options of a select. */
export function candidateOptions(run: Run): [string, string][] {
  if (run.method === null) return [];
  const searchOf = new Map(
    run.epochs.map(({ epoch, search }) => [epoch, search ? ` (search ${search})` : ""]),
  );
  return run.candidates
    .filter(({ number }) => number > 0)
    .map(({ number, epoch, kept }) => [
      String(number),
      `${nameCandidate(run, number)}${searchOf.get(epoch) ?? ""}, ${kept ? "kept" : "rejected"}`,
    ]);
}
