"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { percent } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { Card, CardHeader } from "@/components/card";
import { QueryState } from "@/components/query-state";
import type { Run } from "@/features/runs/types";
import { useTRPC } from "@/lib/trpc";

import { HeatMapView, useHeatMapView } from "./heat-map-view";

/** The heat map on the page of a routing run that asked all its queries. */
export function RunRoutingCard({ run }: { run: Run }): ReactNode {
  const view = useHeatMapView();
  const model = run.targets.find((target) => target === view.input.model);
  const query = useQuery(
    useTRPC().library.heatMap.queryOptions(
      { ...view.input, model, runNumber: run.number },
      { placeholderData: keepPreviousData },
    ),
  );
  const rates = (run.measurement?.score.queries?.models ?? []).flatMap((each) =>
    each.accuracy === null ? [] : `${percent(each.accuracy)} on ${each.model}`,
  );
  return (
    <Card>
      <CardHeader title="Routing" note={rates.length > 1 && `Routed rightly: ${rates.join(", ")}`} />
      <QueryState query={query}>{(map) => <HeatMapView map={map} view={view} />}</QueryState>
    </Card>
  );
}
