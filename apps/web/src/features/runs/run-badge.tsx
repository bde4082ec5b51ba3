import type { Verdict } from "@whetstone/core";
import {
  ArrowDown,
  ArrowUp,
  Ban,
  CircleAlert,
  CircleDashed,
  CircleHelp,
  Clock,
  Equal,
  LoaderCircle,
  type LucideIcon,
  Pause,
  Ruler,
  Unplug,
} from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";

import type { RunHeading } from "./types";

type Look = { label: string; icon: LucideIcon; tone: "neutral" | "accent" | "good" | "bad" | "warn" };
type Standing = Exclude<RunHeading["status"], "done"> | Verdict | "measured" | "unscored";

const LOOKS: Record<Standing, Look> = {
  queued: { label: "Queued", icon: Clock, tone: "accent" },
  running: { label: "Running", icon: LoaderCircle, tone: "accent" },
  interrupted: { label: "Interrupted", icon: Unplug, tone: "warn" },
  paused: { label: "Paused", icon: Pause, tone: "warn" },
  failed: { label: "Failed", icon: CircleAlert, tone: "bad" },
  cancelled: { label: "Cancelled", icon: Ban, tone: "neutral" },
  measured: { label: "Measured", icon: Ruler, tone: "neutral" },
  unscored: { label: "No score", icon: CircleDashed, tone: "warn" },
  improved: { label: "Improved", icon: ArrowUp, tone: "good" },
  worse: { label: "Worse", icon: ArrowDown, tone: "bad" },
  inconclusive: { label: "Inconclusive", icon: CircleHelp, tone: "warn" },
  unchanged: { label: "Unchanged", icon: Equal, tone: "neutral" },
  untested: { label: "Untested", icon: CircleDashed, tone: "neutral" },
};

function standingOf({ status, verdict, scores }: RunHeading): Standing {
  if (status !== "done") return status;
  return verdict ?? ((scores.original?.mean ?? null) === null ? "unscored" : "measured");
}

export function VerdictBadge({ verdict }: { verdict: Verdict }): ReactNode {
  const { label, icon, tone } = LOOKS[verdict];
  return (
    <Badge tone={tone} icon={icon}>
      {label}
    </Badge>
  );
}

/** The verdict of a run that has one, or else its status. */
export function RunBadge({ run }: { run: RunHeading }): ReactNode {
  const { label, icon, tone } = LOOKS[standingOf(run)];
  return (
    <Badge tone={tone} icon={icon} spin={run.status === "running"}>
      {label}
    </Badge>
  );
}
