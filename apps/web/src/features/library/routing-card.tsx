"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { counted } from "@whetstone/core/wording";
import { Waypoints } from "lucide-react";
import type { ReactNode } from "react";

import { Card, CardHeader } from "@/components/card";
import { EmptyState } from "@/components/empty-state";
import { Link } from "@/components/link";
import { Notice } from "@/components/notice";
import { QueryState } from "@/components/query-state";
import { Time } from "@/components/time";
import { type Outputs, useTRPC } from "@/lib/trpc";

import { HeatMapView, useHeatMapView } from "./heat-map-view";

type Routing = Outputs["library"]["routing"];

const runLink = (number: number): ReactNode => (
  <Link href={`/runs/${number}`} className="link underline">
    Run {number}
  </Link>
);

function Cautions({ spoiled, drift: { added, reworded, removed }, tuned }: Routing): ReactNode {
  const differences = [
    added > 0 && `${counted(added, "live skill was", "live skills were")} not on offer`,
    reworded > 0 && `${counted(reworded, "description was", "descriptions were")} not the live text`,
    removed > 0 && `${counted(removed, "skill on offer is", "skills on offer are")} not in the library`,
  ].filter((part) => part !== false);
  return (
    <>
      {spoiled !== null && (
        <Notice flush tone="warn">
          {runLink(spoiled)} did not route every query, so it is left out.
        </Notice>
      )}
      {differences.length > 0 && (
        <Notice flush tone="warn" title="This is not the routing of today's library.">
          In this run, {new Intl.ListFormat("en-GB").format(differences)}.
        </Notice>
      )}
      {tuned > 0 && (
        <Notice flush>
          {counted(tuned, "description was", "descriptions were")} tuned on some of these queries, so the
          routing is optimistic there.
        </Notice>
      )}
    </>
  );
}

/** The heat map of the latest routing run. */
export function RoutingCard(): ReactNode {
  const view = useHeatMapView();
  const query = useQuery(
    useTRPC().library.routing.queryOptions(view.input, { placeholderData: keepPreviousData }),
  );
  const map = query.data?.map;
  const note = map && (
    <>
      {runLink(map.runNumber)} · {counted(map.queries, "query", "queries")}
      {map.finishedAt && " · "}
      {map.finishedAt && <Time date={map.finishedAt} />}
    </>
  );
  return (
    <Card id="routing" className="scroll-mt-4">
      <CardHeader title="Routing" note={note} />
      <QueryState query={query}>
        {(routing) => (
          <>
            <Cautions {...routing} />
            {routing.map ? (
              <HeatMapView map={routing.map} view={view} />
            ) : (
              <EmptyState icon={Waypoints} title="Not routed yet">
                A routing run asks every trigger query with the whole library on offer, and shows which skill
                takes whose queries. Link trigger sets to your skills, and choose Measure all.
              </EmptyState>
            )}
          </>
        )}
      </QueryState>
    </Card>
  );
}
