import {
  Ban,
  CircleAlert,
  CircleDashed,
  Clock,
  LoaderCircle,
  Ruler,
  TriangleAlert,
  Wallet,
} from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";

import type { Batch, BatchHeading } from "./types";

const LOOKS = {
  waiting: { word: "Waiting", tone: "neutral", icon: Clock },
  running: { word: "Running", tone: "accent", icon: LoaderCircle },
  stopping: { word: "Stopping", tone: "neutral", icon: LoaderCircle },
  measured: { word: "Measured", tone: "neutral", icon: Ruler },
  incomplete: { word: "Incomplete", tone: "warn", icon: TriangleAlert },
  failed: { word: "Failed", tone: "bad", icon: CircleAlert },
  stopped: { word: "Stopped", tone: "bad", icon: CircleAlert },
  cancelled: { word: "Cancelled", tone: "neutral", icon: Ban },
  overBudget: { word: "Over budget", tone: "warn", icon: Wallet },
  leftOut: { word: "Left out", tone: "neutral", icon: CircleDashed },
} as const;

function StatusBadge({ status }: { status: keyof typeof LOOKS }): ReactNode {
  const { word, tone, icon } = LOOKS[status];
  return (
    <Badge tone={tone} icon={icon} spin={icon === LoaderCircle}>
      {word}
    </Badge>
  );
}

export function PartBadge({ status }: Pick<Batch["parts"][number], "status">): ReactNode {
  return <StatusBadge status={status} />;
}

export function BatchBadge({ batch: { status, counts } }: { batch: BatchHeading }): ReactNode {
  if (status !== "done") return <StatusBadge status={status} />;
  return <StatusBadge status={counts.measured === counts.all ? "measured" : "incomplete"} />;
}
