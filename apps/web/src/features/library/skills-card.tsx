"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { counted } from "@whetstone/core/wording";
import { SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { Card, CardHeader } from "@/components/card";
import { EmptyState } from "@/components/empty-state";
import { Pager, usePaging } from "@/components/pager";
import { QueryState } from "@/components/query-state";
import { Filter, FilterBar } from "@/features/runs/filter";
import { shownOf } from "@/features/runs/shown-of";
import { toCount, toOption } from "@/features/runs/url-values";
import { formatNumber } from "@/lib/format";
import { useTRPC } from "@/lib/trpc";
import { setUrlState, useUrlState } from "@/lib/use-url-state";

import { NoSkills, NoSuites } from "./getting-started";
import { SearchField, useSearch } from "./search-field";
import { LintDialog, SuitesDialog } from "./skill-dialogs";
import { type Opened, SkillsTable, SORTS } from "./skills-table";
import type { Listing } from "./types";

const SHOWS: Record<keyof Listing["counts"], string> = {
  "no-gain": "No gain",
  confused: "Wrongly routed",
  lint: "With lint",
  outdated: "Outdated figures",
  unmeasured: "Not measured yet",
  untested: "Untested",
};

function change(changes: Record<string, string | null>): void {
  setUrlState({ ...changes, after: null });
}

export function SkillsCard(): ReactNode {
  const paging = usePaging();
  const search = useSearch("search", "after");
  const show = toOption(SHOWS, useUrlState("show")[0]);
  const model = useUrlState("model")[0] || undefined;
  const sort = toOption(SORTS, useUrlState("sort")[0]) ?? "name";
  const direction = useUrlState("direction")[0] === "desc" ? "desc" : "asc";
  const [opened, setOpened] = useState<Opened | null>(null);
  const query = useQuery(
    useTRPC().library.rows.queryOptions(
      { search: search.settled, show, model, sort, direction, cursor: toCount(paging.cursor) },
      { placeholderData: keepPreviousData },
    ),
  );

  function clear(): void {
    search.set("");
    change({ show: null, model: null });
  }

  function draw({ items, total, nextCursor, skills, suites, models, counts }: Listing): ReactNode {
    if (skills === 0) return <NoSkills />;
    const row = items.find(({ id }) => id === opened?.skillId);
    const Details = opened?.part === "lint" ? LintDialog : SuitesDialog;
    return (
      <>
        <CardHeader
          title="Skills"
          note={`${counted(skills, "live skill")} with ${counted(suites, "suite")}`}
          actions={
            <a href="#routing" className="link text-sm">
              Go to the routing
            </a>
          }
        />
        {suites === 0 && <NoSuites />}
        <FilterBar>
          <SearchField label="Search" search={search} />
          <Filter
            label="Show"
            all="All skills"
            options={Object.entries(SHOWS).map(([name, label]) => [
              name,
              `${label} (${formatNumber(counts[name as keyof typeof SHOWS])})`,
            ])}
            value={show}
            onChange={(next) => change({ show: next })}
          />
          {(models.length > 1 || model) && (
            <Filter
              label="Model"
              all="Every model"
              options={models.map((name) => [name, name])}
              value={model}
              onChange={(next) => change({ model: next })}
            />
          )}
        </FilterBar>
        {items.length === 0 ? (
          <EmptyState
            icon={SearchX}
            title="No skill matches"
            action={<Button onClick={clear}>Show all skills</Button>}
          />
        ) : (
          <>
            <SkillsTable rows={items} sorting={{ sort, direction, onChange: change }} onOpen={setOpened} />
            <Pager paging={paging} next={nextCursor}>
              {shownOf(items.length, total, "skill")}. The gain is in points over no skill. Ranges are 95%
              intervals, and tokens are estimates.
            </Pager>
          </>
        )}
        {row && <Details row={row} onClose={() => setOpened(null)} />}
      </>
    );
  }

  return (
    <Card>
      <QueryState query={query}>{draw}</QueryState>
    </Card>
  );
}
