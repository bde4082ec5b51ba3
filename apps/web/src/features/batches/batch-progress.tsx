import type { ReactNode } from "react";

import type { BatchHeading } from "./types";
import { describeMeasured } from "./wording";

export function BatchProgress({ batch }: { batch: BatchHeading }): ReactNode {
  const { all, waiting, running } = batch.counts;
  const percent = Math.round((100 * (all - waiting - running)) / all);
  return (
    <div
      role="progressbar"
      aria-label={`Progress of batch ${batch.number}`}
      aria-valuenow={percent}
      aria-valuetext={describeMeasured(batch)}
      className="h-2 overflow-hidden rounded-xs bg-border"
    >
      <div
        className="h-full bg-accent motion-safe:transition-[width] motion-safe:duration-500"
        style={{ width: `${percent}%` }}
      />
    </div>
  );
}
