import { nameCandidate } from "@/features/runs/run/candidates";
import type { Run } from "@/features/runs/types";
import { formatCount, formatDuration } from "@/lib/format";

import type { Episode } from "./types";

type Heading = Pick<Episode, "candidate" | "model" | "secondRound"> & { repeat?: number | undefined };

export function nameVersion(run: Run, candidate: number | null): string {
  if (candidate === null) return "An edit on trial";
  if (run.method === null && run.compares === null && candidate === 0) return `Version ${run.skill.version}`;
  const isBest = run.method !== null && candidate > 0 && candidate === run.best;
  return nameCandidate(run, candidate) + (isBest ? ", the best" : "");
}

/** Which try of its case an episode is, when there are several. */
export function nameTry(run: Run, secondRound: boolean, repeat: number | undefined): string[] {
  const repeated = run.config.repeats > 1 && repeat !== undefined;
  return [...(secondRound ? ["second round"] : []), ...(repeated ? [`repeat ${repeat + 1}`] : [])];
}

/** What tells an episode from the others of its case: "Original · mini · repeat 2". */
export function nameEpisode(run: Run, { candidate, model, secondRound, repeat }: Heading): string {
  return [nameVersion(run, candidate), run.targets.length > 1 && model, ...nameTry(run, secondRound, repeat)]
    .filter(Boolean)
    .join(" · ");
}

export function describeEffort({ work, tokens, steps }: Episode): string[] {
  const calls = steps.filter(({ kind }) => kind === "tool").length;
  return [
    work && formatCount(work.turns, "turn"),
    (work || calls > 0) && formatCount(calls, "tool call"),
    tokens !== null && formatCount(tokens, "token"),
    work && formatDuration(work.durationMs),
  ].filter((fact) => typeof fact === "string");
}
