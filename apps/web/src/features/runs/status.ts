import type { Activity, CaseUse } from "@whetstone/core";
import { nameSearch, samplesCases } from "@whetstone/core/result";

import type { Catalog } from "@/lib/catalog";
import { formatCount, formatNumber } from "@/lib/format";

import type { RunHeading } from "./types";

/** How often a list refreshes while a run in it is active. */
export const LIST_REFRESH_MS = 2000;

type Status = Pick<RunHeading, "status">;

export function isActive({ status }: Status): boolean {
  return status === "queued" || status === "running" || status === "interrupted";
}

export function canResume({ status }: Status): boolean {
  return status === "paused" || status === "failed" || status === "cancelled";
}

export function describeMethod(
  { methods }: Catalog,
  { method, compares, routed }: Pick<RunHeading, "method"> & Partial<Pick<RunHeading, "compares" | "routed">>,
): string {
  if (routed) return "Route the queries";
  if (compares) return compares === "version" ? "Compare two versions" : "Compare with no skill";
  return method === null ? "Only measure" : methods[method].title;
}

/** What a run is about: a version of a skill, or for a routing run the whole library. */
export function nameSubject({ skill, routed }: Pick<RunHeading, "skill" | "routed">): string {
  return routed ? `Library of ${formatCount(routed, "skill")}` : `${skill.name} v${skill.version}`;
}

type Going = Pick<
  RunHeading,
  "status" | "method" | "routed" | "preset" | "progress" | "scores" | "epoch" | "mostEpochs" | "inFolds"
>;

/** The epoch that is under way. The starting score is 0. */
function epochUnderWay(run: Going): number {
  const { progress, scores, epoch, mostEpochs } = run;
  return progress?.epoch ?? Math.min(scores.original || samplesCases(run) ? epoch + 1 : 0, mostEpochs);
}

export function describeStep(run: Going): string {
  if (run.method === null) return run.routed ? "Routing the queries" : "Measuring the skill";
  const epoch = epochUnderWay(run);
  if (run.progress?.activity === "verdict") return "Reaching the verdict";
  if (run.progress?.search) return `${nameSearch(run.progress.search)}, epoch ${epoch}`;
  if (samplesCases(run)) return epoch === 0 ? "Starting" : `Epoch ${epoch}`;
  return epoch === 0 ? "Measuring the starting score" : `Epoch ${epoch} of ${run.mostEpochs}`;
}

/** Each activity's words, and the stretch of an epoch that the bar gives it. */
const ACTIVITIES: Record<Activity, { doing: string; from: number; to: number }> = {
  control: { doing: "Checking that each model loads the skill when asked to", from: 0, to: 0 },
  train: { doing: "Trying the training cases", from: 0, to: 0.45 },
  propose: { doing: "The optimizer is reading the failures and proposing edits", from: 0.45, to: 0.55 },
  shorten: { doing: "The optimizer is shortening its description", from: 0.55, to: 0.55 },
  screen: { doing: "Trying an edit alone on the failures that it should fix", from: 0.55, to: 0.55 },
  verdict: {
    doing: "Trying the original and the best version on the sealed cases, which stay hidden until the end",
    from: 1,
    to: 1,
  },
  validation: { doing: "Trying the validation cases", from: 0.55, to: 1 },
  measure: { doing: "Trying the cases", from: 0, to: 1 },
  confirm: { doing: "Trying again the cases that differed", from: 0, to: 1 },
};

export function describeActivity({ status, progress, inFolds }: Going): string {
  if (status === "queued") return "Waiting for its turn.";
  if (status === "interrupted") {
    return "The server that was running it stopped. The run will continue by itself, from its saved calls.";
  }
  if (!progress) return "Working.";
  const { activity, done, total, waiting } = progress;
  const uncounted = activity === "control" || activity === "propose" || activity === "shorten";
  const count = uncounted ? "" : `: ${formatNumber(done)} of ${formatNumber(total)} trials done`;
  const doing =
    inFolds && activity === "verdict"
      ? "Trying each search's best version and the original on the cases that it never saw"
      : ACTIVITIES[activity].doing;
  return `${doing}${count}. ${waiting?.message ?? ""}`.trim();
}

/** How many steps are done, with the part of the one under way. The starting score is the first step. */
export function stepsDone(run: Going): number {
  const epoch = epochUnderWay(run);
  if (!run.progress) return epoch;
  const { activity, done, total } = run.progress;
  const { from, to } = ACTIVITIES[epoch === 0 ? "measure" : activity];
  return epoch + from + ((to - from) * done) / Math.max(total, 1);
}

/** Which cases a run's headline scores were measured on. */
export function resultUse({ scores, scoredOn }: Pick<RunHeading, "scores" | "scoredOn">): CaseUse {
  return scores.sealed ? "sealed" : scoredOn;
}
