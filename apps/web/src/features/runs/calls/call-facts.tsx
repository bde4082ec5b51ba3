import type { Activity } from "@whetstone/core";
import { Check, CircleAlert, Ellipsis, Scissors } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";
import { formatNumber } from "@/lib/format";

import { nameEpoch } from "../overview/outcome-badge";
import type { ListedCall } from "../types";

type Call = Omit<ListedCall, "answerStart">;

export const CALL_STATUSES: Record<Call["status"], string> = {
  answered: "Answered",
  failed: "Failed",
  started: "No reply yet",
};

const PURPOSES: Record<Activity, string> = {
  control: "Control query",
  train: "Training",
  screen: "Screening",
  validation: "Validation",
  verdict: "Verdict",
  measure: "Measuring",
  confirm: "Second round",
  propose: "Proposing edits",
  shorten: "Shortening the description",
};

export function nameCall({ role, purpose, caseId, part }: Call): string {
  if (role === "judge") return `Judging case ${caseId}`;
  if (part === "turn") return `${PURPOSES[purpose]}, a turn of case ${caseId}`;
  return caseId === null ? PURPOSES[purpose] : `${PURPOSES[purpose]}, case ${caseId}`;
}

export function describeTokens({ inputTokens, outputTokens, cachedTokens }: Call): string | null {
  if (inputTokens === null || outputTokens === null) return null;
  return `${formatNumber(inputTokens)} in${cachedTokens ? ` (${formatNumber(cachedTokens)} cached)` : ""}, ${formatNumber(outputTokens)} out`;
}

export function CallBadge({ call: { status, truncated } }: { call: Call }): ReactNode {
  if (truncated) {
    return (
      <Badge tone="warn" icon={Scissors}>
        Cut off
      </Badge>
    );
  }
  const icon = { answered: Check, failed: CircleAlert, started: Ellipsis }[status];
  return (
    <Badge tone={status === "failed" ? "bad" : "neutral"} icon={icon}>
      {CALL_STATUSES[status]}
    </Badge>
  );
}

export function describeLoaded(loaded: readonly string[]): string {
  return loaded.length === 0 ? "Loaded no skill" : `Loaded ${loaded.join(", ")}`;
}

export function nameStep({ purpose, epoch }: Pick<Call, "purpose" | "epoch">): string {
  return purpose === "verdict" ? "Verdict" : nameEpoch(epoch);
}
