import type { Verdict } from "@whetstone/core";
import { LABELS, type Label, labelOf } from "@whetstone/core/result";
import {
  ArrowDown,
  ArrowUp,
  Ban,
  Check,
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

const ICONS: Record<Label, LucideIcon> = {
  queued: Clock,
  running: LoaderCircle,
  interrupted: Unplug,
  paused: Pause,
  failed: CircleAlert,
  cancelled: Ban,
  measured: Ruler,
  unscored: CircleDashed,
  improved: ArrowUp,
  no_worse: Check,
  worse: ArrowDown,
  inconclusive: CircleHelp,
  unchanged: Equal,
  untested: CircleDashed,
};

function LabelBadge({ label }: { label: Label }): ReactNode {
  return (
    <Badge tone={LABELS[label].tone} icon={ICONS[label]} spin={label === "running"}>
      {LABELS[label].word}
    </Badge>
  );
}

export function VerdictBadge({ verdict }: { verdict: Verdict }): ReactNode {
  return <LabelBadge label={verdict} />;
}

/** The verdict of a run that has one, or else its status. */
export function RunBadge({ run }: { run: RunHeading }): ReactNode {
  return <LabelBadge label={labelOf(run)} />;
}
