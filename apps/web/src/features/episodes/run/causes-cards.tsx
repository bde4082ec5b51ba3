import type { ReactNode } from "react";

import { CountBadge } from "@/components/badge";
import { Card, CardFooter, CardHeader } from "@/components/card";
import { TabLink } from "@/features/runs/run/tab-link";
import type { Run } from "@/features/runs/types";
import { formatCount } from "@/lib/format";

import { EpisodeLink } from "../episode-link";
import type { VersionSummary, WorkOverview } from "../types";
import { visible, visibleOutput } from "../visible";

const MOST_LINKED = 8;

type TalliesCardProps = {
  run: Run;
  title: string;
  note: string;
  rows: VersionSummary["missing"];
  footer?: string;
};

/** Things that happened in many episodes, each with a link to one of them. */
export function TalliesCard({ run, title, note, rows, footer }: TalliesCardProps): ReactNode {
  if (rows.length === 0) return null;
  return (
    <Card role="region" aria-label={title}>
      <CardHeader title={title} note={note} />
      <ul className="divide-y">
        {rows.map(({ name, passed, failed, callKey }) => (
          <li key={name} className="flex items-baseline justify-between gap-4 px-4 py-2">
            <EpisodeLink runNumber={run.number} callKey={callKey} className="wrap-anywhere line-clamp-2">
              {visible(name)}
            </EpisodeLink>
            <span className="shrink-0 text-sm text-text-3 tabular-nums">
              {formatCount(passed + failed, "episode")}
            </span>
          </li>
        ))}
      </ul>
      {footer && <CardFooter>{footer}</CardFooter>}
    </Card>
  );
}

export function LeftOutCard({
  run,
  total,
  cases,
  byPlan,
}: WorkOverview["leftOut"] & { run: Run }): ReactNode {
  if (total + byPlan.length === 0) return null;
  const causes = [...new Set(cases.map(({ cause }) => cause))];
  return (
    <Card role="region" aria-label="Cases left out">
      <CardHeader
        title={
          <>
            Cases left out <CountBadge count={total + run.plan.leftOut} />
          </>
        }
        actions={
          total > 0 && (
            <TabLink tab="cases" params={{ show: "left-out" }} className="text-sm">
              Open in Cases
            </TabLink>
          )
        }
      />
      <ul className="divide-y">
        {causes.map((cause) => {
          const own = cases.filter((each) => each.cause === cause);
          return (
            <li key={cause} className="wrap-anywhere px-4 py-2">
              {visibleOutput(cause)}
              <div className="flex flex-wrap items-center gap-x-3 text-sm/6 text-text-3">
                {own.slice(0, MOST_LINKED).map(({ caseId, callKey }) => (
                  <EpisodeLink key={caseId} runNumber={run.number} callKey={callKey}>
                    Case {caseId}
                  </EpisodeLink>
                ))}
                {own.length > MOST_LINKED && "and others"}
              </div>
            </li>
          );
        })}
        {byPlan.map((sentence) => (
          <li key={sentence} className="wrap-anywhere px-4 py-2">
            {sentence}
          </li>
        ))}
      </ul>
      <CardFooter>An episode that cannot be run here counts in no score.</CardFooter>
    </Card>
  );
}
