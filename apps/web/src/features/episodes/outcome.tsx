import { CircleDashed, LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";
import { Notice } from "@/components/notice";
import { ReplyBadges } from "@/features/runs/cases/reply";
import { TrialBadge } from "@/features/runs/cases/trials";
import { isActive } from "@/features/runs/status";

import type { Placed } from "./types";
import { visibleOutput } from "./visible";

export function EpisodeBadges({ run, episode: { trial, underWay } }: Placed): ReactNode {
  if (trial) {
    return (
      <>
        <TrialBadge {...trial} /> <ReplyBadges trial={trial} />
      </>
    );
  }
  if (!isActive(run)) return <Badge icon={CircleDashed}>Not graded</Badge>;
  return (
    <Badge tone="accent" icon={LoaderCircle} spin>
      {underWay ? "Under way" : "Being graded"}
    </Badge>
  );
}

/** Says why an episode has no score, or what stopped it. */
export function OutcomeNotice({ episode: { trial, work } }: Pick<Placed, "episode">): ReactNode {
  if (trial && trial.score === null) {
    return (
      <Notice tone="warn" title={trial.leftOut ? "This case was left out." : "This episode is unjudged."}>
        {visibleOutput(trial.note)} It counts in no score.
      </Notice>
    );
  }
  return (
    work?.stoppedAt && (
      <Notice tone="warn" title={`The agent was stopped at ${work.stoppedAt}.`}>
        It is graded on what it left.
      </Notice>
    )
  );
}
