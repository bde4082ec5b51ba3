"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ChartLine, Plus, SearchX } from "lucide-react";
import type { ReactNode } from "react";

import { Button, ButtonLink } from "@/components/button";
import { Card } from "@/components/card";
import { EmptyState } from "@/components/empty-state";
import { PageHeader } from "@/components/page-header";
import { Pager, usePaging } from "@/components/pager";
import { QueryState } from "@/components/query-state";
import type { Order } from "@/components/sort-heading";
import { useTRPC } from "@/lib/trpc";
import { setUrlState, useUrlState } from "@/lib/use-url-state";
import { useCan } from "@/lib/viewer";

import { Filter, FilterBar } from "../filter";
import { isActive, LIST_REFRESH_MS } from "../status";
import { toCount, toOption } from "../url-values";
import { useLibrary } from "../use-library";
import { CompareBar } from "./compare-bar";
import { RunsTable, SORTS } from "./runs-table";
import { useTicks } from "./ticks";

const STATUSES = {
  active: "Active",
  done: "Done",
  paused: "Paused",
  failed: "Failed",
  cancelled: "Cancelled",
};

type Filters = { skillId?: string; datasetId?: string; status?: keyof typeof STATUSES };

function change(changes: Record<string, string | null>): void {
  setUrlState({ ...changes, after: null });
}

function RunFilters({ skillId, datasetId, status }: Filters): ReactNode {
  const { skills = [], datasets = [] } = useLibrary().data ?? {};
  return (
    <FilterBar>
      <Filter
        label="Skill"
        all="All skills"
        options={skills.map(({ id, name }) => [id, name])}
        value={skillId}
        onChange={(skill) => change({ skill })}
      />
      <Filter
        label="Dataset"
        all="All datasets"
        options={datasets.map(({ id, name }) => [id, name])}
        value={datasetId}
        onChange={(dataset) => change({ dataset })}
      />
      <Filter
        label="Status"
        all="Any status"
        options={Object.entries(STATUSES)}
        value={status}
        onChange={(next) => change({ status: next })}
      />
    </FilterBar>
  );
}

export function RunsPage(): ReactNode {
  const paging = usePaging();
  const ticks = useTicks();
  const filters: Filters = {
    skillId: useUrlState("skill")[0] || undefined,
    datasetId: useUrlState("dataset")[0] || undefined,
    status: toOption(STATUSES, useUrlState("status")[0]),
  };
  const order: Order<keyof typeof SORTS> = {
    sort: toOption(SORTS, useUrlState("sort")[0]) ?? "number",
    direction: useUrlState("direction")[0] === "asc" ? "asc" : "desc",
  };
  const query = useQuery(
    useTRPC().runs.list.queryOptions(
      { ...filters, ...order, cursor: toCount(paging.cursor) || undefined },
      {
        placeholderData: keepPreviousData,
        refetchInterval: ({ state }) => (state.data?.items.some(isActive) ? LIST_REFRESH_MS : false),
      },
    ),
  );
  const start = useCan("runs:write") && (
    <ButtonLink href="/runs/new" variant={ticks.numbers.length > 1 ? "secondary" : "primary"} icon={Plus}>
      New run
    </ButtonLink>
  );
  const narrowed = paging.cursor !== "" || Object.values(filters).some(Boolean);
  const none = !narrowed && !query.isPlaceholderData && query.data?.items.length === 0;
  const clear = (
    <Button onClick={() => change({ skill: null, dataset: null, status: null })}>Show all runs</Button>
  );
  return (
    <>
      <PageHeader
        title="Runs"
        description="Each run measures or improves one version of a skill on one dataset."
        actions={!none && start}
      />
      {none ? (
        <Card>
          <EmptyState icon={ChartLine} title="No runs yet" action={start}>
            A run tries a skill on your cases, and keeps the edits that help.
            {!start && " An editor of this workspace can start one."}
          </EmptyState>
        </Card>
      ) : (
        <Card>
          <RunFilters {...filters} />
          <CompareBar {...ticks} />
          <QueryState query={query}>
            {({ items, nextCursor }) =>
              items.length === 0 ? (
                <EmptyState icon={SearchX} title="No run matches" action={clear} />
              ) : (
                <>
                  <RunsTable
                    label="Runs"
                    runs={items}
                    ticks={ticks}
                    sorting={{ ...order, onChange: change }}
                  />
                  <Pager paging={paging} next={nextCursor}>
                    {items.some(({ method }) => method !== null) &&
                      "Edits are chosen on the validation cases, so a validation score is optimistic once an edit has been kept."}
                  </Pager>
                </>
              )
            }
          </QueryState>
        </Card>
      )}
    </>
  );
}
