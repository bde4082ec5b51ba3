import {
  Check,
  GitMerge,
  GitPullRequest,
  History,
  type LucideIcon,
  MessageSquareDiff,
  Undo2,
  X,
} from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";

import type { Review } from "./types";

type Look = { label: string; icon: LucideIcon; tone: "neutral" | "accent" | "good" | "bad" | "warn" };

const LOOKS: Record<Review["state"], Look> = {
  open: { label: "Awaiting review", icon: GitPullRequest, tone: "accent" },
  changesRequested: { label: "Changes requested", icon: MessageSquareDiff, tone: "warn" },
  stale: { label: "Stale", icon: History, tone: "warn" },
  clashing: { label: "Has clashes", icon: GitMerge, tone: "warn" },
  approved: { label: "Approved", icon: Check, tone: "good" },
  rejected: { label: "Rejected", icon: X, tone: "bad" },
  withdrawn: { label: "Withdrawn", icon: Undo2, tone: "neutral" },
};

export function ReviewBadge({ state }: Pick<Review, "state">): ReactNode {
  const { label, icon, tone } = LOOKS[state];
  return (
    <Badge tone={tone} icon={icon}>
      {label}
    </Badge>
  );
}
