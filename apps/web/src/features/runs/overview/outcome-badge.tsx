import type { EpochOutcome } from "@whetstone/core";
import { Check, CheckCheck, CircleAlert, Minus, X } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";

const LOOKS = {
  kept: { label: "Kept", icon: Check, tone: "good" },
  rejected: { label: "Rejected", icon: X, tone: "neutral" },
  idle: { label: "Idle", icon: Minus, tone: "neutral" },
  failed: { label: "Failed", icon: CircleAlert, tone: "warn" },
  "no-failures": { label: "No failures", icon: CheckCheck, tone: "neutral" },
  unfinished: { label: "Out of budget", icon: Minus, tone: "neutral" },
} as const;

export function nameEpoch(epoch: number): string {
  return epoch === 0 ? "Start" : `Epoch ${epoch}`;
}

export function OutcomeBadge({ outcome }: { outcome: EpochOutcome }): ReactNode {
  if (outcome === "baseline") return null;
  const { label, icon, tone } = LOOKS[outcome];
  return (
    <Badge tone={tone} icon={icon}>
      {label}
    </Badge>
  );
}
