import { EPOCH_LABELS, type ShownOutcome } from "@whetstone/core/result";
import { Check, CheckCheck, CircleAlert, Minus, X } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";

const ICONS = {
  kept: Check,
  rejected: X,
  "not-shown": Minus,
  idle: Minus,
  failed: CircleAlert,
  "no-failures": CheckCheck,
  unfinished: Minus,
} as const;

export function nameEpoch(epoch: number): string {
  return epoch === 0 ? "Start" : `Epoch ${epoch}`;
}

export function OutcomeBadge({ outcome }: { outcome: ShownOutcome }): ReactNode {
  if (outcome === "baseline") return null;
  const { word, tone } = EPOCH_LABELS[outcome];
  return (
    <Badge tone={tone} icon={ICONS[outcome]}>
      {word}
    </Badge>
  );
}
