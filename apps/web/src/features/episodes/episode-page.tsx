"use client";

import { SearchX } from "lucide-react";
import type { ReactNode } from "react";

import { ButtonLink } from "@/components/button";
import { Card } from "@/components/card";
import { EmptyState } from "@/components/empty-state";
import { PageHeader } from "@/components/page-header";
import { QueryState } from "@/components/query-state";
import { toCount } from "@/features/runs/url-values";
import { useUrlState } from "@/lib/use-url-state";

import { EpisodeView } from "./episode-view";
import { PairView } from "./pair/pair-view";
import { trailTo } from "./trail";
import type { Placed } from "./types";
import { useEpisode } from "./use-episode";

type Loaded = ReturnType<typeof useEpisode> & { runNumber: number };

/** The page while an episode is loading, or when there is none. */
function Absent({ runNumber, query }: Loaded): ReactNode {
  return (
    <>
      <PageHeader title="Episode" breadcrumbs={trailTo(runNumber)} />
      <QueryState query={query}>
        {() => (
          <Card>
            <EmptyState
              icon={SearchX}
              title={`Run ${runNumber} has no such episode to show`}
              action={<ButtonLink href={`/runs/${runNumber}?tab=cases`}>See its cases</ButtonLink>}
            >
              An episode that was cut short by a cancel or a limit on spending is not kept. One of a sealed
              case is hidden until its run ends.
            </EmptyState>
          </Card>
        )}
      </QueryState>
    </>
  );
}

const keyOf = ({ run, episode }: Placed): string => `${run.number} ${episode.callKey}`;

function Single({ runNumber, callKey }: { runNumber: number; callKey: string }): ReactNode {
  const loaded = useEpisode(runNumber, callKey);
  const { placed, query } = loaded;
  if (!placed) return <Absent runNumber={runNumber} {...loaded} />;
  return <QueryState query={query}>{() => <EpisodeView key={keyOf(placed)} {...placed} />}</QueryState>;
}

type PairProps = { runNumber: number; callKey: string; besideRun: number; beside: string };

function Pair({ runNumber, callKey, besideRun, beside }: PairProps): ReactNode {
  const [left, right] = [useEpisode(runNumber, callKey), useEpisode(besideRun, beside)];
  if (!left.placed) return <Absent runNumber={runNumber} {...left} />;
  if (!right.placed) return <Absent runNumber={besideRun} {...right} />;
  return <PairView key={keyOf(left.placed) + keyOf(right.placed)} left={left.placed} right={right.placed} />;
}

export function EpisodePage({ runNumber }: { runNumber: number }): ReactNode {
  const [callKey] = useUrlState("key");
  const [beside] = useUrlState("beside");
  const besideRun = toCount(useUrlState("besideRun")[0]) || runNumber;
  return beside === "" ? (
    <Single {...{ runNumber, callKey }} />
  ) : (
    <Pair {...{ runNumber, callKey, besideRun, beside }} />
  );
}
