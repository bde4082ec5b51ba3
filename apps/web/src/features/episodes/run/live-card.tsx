"use client";

import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";
import { Card, CardFooter, CardHeader } from "@/components/card";
import { QueryState } from "@/components/query-state";
import { TrialBadge } from "@/features/runs/cases/trials";
import type { Run } from "@/features/runs/types";
import { formatCount, formatNumber } from "@/lib/format";
import { type Outputs, useTRPC } from "@/lib/trpc";

import { EpisodeLink } from "../episode-link";
import { nameTool } from "../steps/step-line";
import { visible } from "../visible";
import { nameEpisode } from "../wording";

const REFRESH_MS = 1000;

type Live = Outputs["episodes"]["live"];

type RowProps = {
  run: Run;
  episode: Live["underWay" | "finished"][number];
  badge: ReactNode;
  children?: ReactNode;
};

function Row({ run, episode, badge, children }: RowProps): ReactNode {
  return (
    <li className="flex min-h-9 flex-wrap items-center gap-x-3 px-4 py-1.5">
      <span className="w-26 shrink-0">{badge}</span>
      <EpisodeLink runNumber={run.number} callKey={episode.callKey} className="max-w-48 truncate sm:w-48">
        Case {episode.caseId}
      </EpisodeLink>
      <span className="max-w-full truncate text-sm text-text-3">{nameEpisode(run, episode)}</span>
      {children}
    </li>
  );
}

function Rows({ run, underWay, finished, total }: Live & { run: Run }): ReactNode {
  if (underWay.length + finished.length === 0)
    return <p className="px-4 py-3 text-text-3">No episode has started yet.</p>;
  return (
    <>
      <ul className="divide-y">
        {underWay.map((episode) => {
          const { callKey, steps, last } = episode;
          const badge = (
            <Badge tone="accent" icon={LoaderCircle} spin>
              {formatCount(steps, "step")}
            </Badge>
          );
          return (
            <Row key={callKey} {...{ run, episode, badge }}>
              {last && (
                <span
                  className={clsx(
                    "min-w-0 grow basis-56 truncate text-sm",
                    last.failed ? "text-bad" : "text-text-2",
                  )}
                >
                  {last.tool !== null && (
                    <span className="mr-1 font-medium">
                      {nameTool(last.tool)}
                      {last.failed && " failed"}{" "}
                    </span>
                  )}
                  <span className={clsx(last.tool !== null && "font-mono")}>{visible(last.summary)}</span>
                </span>
              )}
            </Row>
          );
        })}
        {finished.map((episode) => (
          <Row key={episode.callKey} run={run} episode={episode} badge={<TrialBadge {...episode} />} />
        ))}
      </ul>
      {total > underWay.length && (
        <CardFooter>And {formatNumber(total - underWay.length)} more under way.</CardFooter>
      )}
    </>
  );
}

/** The episodes that are under way, each with its latest step, and the last few that ended. */
export function LiveCard({ run }: { run: Run }): ReactNode {
  const query = useQuery(
    useTRPC().episodes.live.queryOptions({ runNumber: run.number }, { refetchInterval: REFRESH_MS }),
  );
  const hidden = run.config.verdictCases > 0 ? ". Those of sealed cases stay hidden" : "";
  return (
    <Card role="region" aria-label="Episodes">
      <CardHeader title="Episodes" note={`Under way, and the latest to end${hidden}`} />
      <QueryState query={query}>{(live) => <Rows run={run} {...live} />}</QueryState>
    </Card>
  );
}
