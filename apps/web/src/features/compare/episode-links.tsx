import type { ReactNode } from "react";

import { EpisodeLink } from "@/features/episodes/episode-link";
import type { Run } from "@/features/runs/types";

import type { Column } from "./types";

type EpisodeLinksProps = {
  columns: Column[];
  run: Run;
  callKey: string | undefined;
  /** The baseline's episode of the same case. */
  baselineKey: string | undefined;
};

/** Links to a run's episode, alone and beside the baseline's. Two chats have no steps to compare. */
export function EpisodeLinks({ columns, run, callKey, baselineKey }: EpisodeLinksProps): ReactNode {
  const baseline = columns.find(({ claim }) => claim === null)?.run;
  if (!baseline || callKey === undefined || [run, baseline].every(({ config }) => config.harness === "chat"))
    return null;
  const own = { runNumber: run.number, callKey };
  return (
    <div className="flex flex-wrap gap-x-3 leading-6">
      {run.config.harness === "agent" && <EpisodeLink {...own}>Open episode</EpisodeLink>}
      {run.number !== baseline.number && baselineKey !== undefined && (
        <EpisodeLink runNumber={baseline.number} callKey={baselineKey} beside={own}>
          Beside the baseline
        </EpisodeLink>
      )}
    </div>
  );
}
