"use client";

import { counted } from "@whetstone/core/wording";
import { type ReactNode, useState } from "react";

import { Pager, usePaging } from "@/components/pager";
import { Segments } from "@/components/segments";
import { FilterBar } from "@/features/runs/filter";
import { shownOf } from "@/features/runs/shown-of";
import { toCount } from "@/features/runs/url-values";
import { formatNumber } from "@/lib/format";
import { setUrlState, useUrlState } from "@/lib/use-url-state";

import { CellDialog } from "./cell-dialog";
import { HeatGrid } from "./heat-grid";
import { SearchField, useSearch } from "./search-field";
import type { Cell, HeatMap } from "./types";

type View = {
  /** What to ask the server for. */
  input: { model: string | undefined; search: string; cursor: number | undefined };
  search: ReturnType<typeof useSearch>;
  paging: ReturnType<typeof usePaging>;
};

/** The model, the search and the page of a heat map, which are kept in the address. */
export function useHeatMapView(): View {
  const paging = usePaging("mapAfter");
  const search = useSearch("mapSearch", "mapAfter");
  const model = useUrlState("mapModel")[0] || undefined;
  return { input: { model, search: search.settled, cursor: toCount(paging.cursor) }, search, paging };
}

function describeConfusion({ confused, skills, model }: HeatMap): string {
  if (confused === 0) return `On ${model}, no skill lost a query.`;
  return `On ${model}, ${formatNumber(confused)} of ${counted(skills, "skill")} lost or shared queries. The most confused come first.`;
}

/** The rows of a card that shows a heat map. */
export function HeatMapView({ map, view: { search, paging } }: { map: HeatMap; view: View }): ReactNode {
  const [opened, setOpened] = useState<{ map: HeatMap; cell: Cell } | null>(null);
  return (
    <>
      <FilterBar>
        <SearchField label="Find in the routing" search={search} />
        {map.models.length > 1 && (
          <div className="flex min-h-8 min-w-0 items-center">
            <Segments
              label="Model of the routing"
              options={map.models.map((model) => ({ value: model, text: model }))}
              value={map.model}
              onChange={(model) => setUrlState({ mapModel: model, mapAfter: null })}
            />
          </div>
        )}
        <p aria-live="polite" className="w-full text-text-2">
          {describeConfusion(map)}
        </p>
      </FilterBar>
      {map.items.length === 0 ? (
        <p className="px-4 py-8 text-center text-text-3">No skill of that name had or took a query.</p>
      ) : (
        <HeatGrid map={map} onOpen={(cell) => setOpened({ map, cell })} />
      )}
      <Pager paging={paging} next={map.nextCursor}>
        {shownOf(map.items.length, map.total, "row")}. A cell has the share of its row's tries, and opens
        their queries.
      </Pager>
      {opened && <CellDialog {...opened} onClose={() => setOpened(null)} />}
    </>
  );
}
