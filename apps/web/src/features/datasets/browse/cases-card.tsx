"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Plus, SearchX } from "lucide-react";
import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { Card, CardHeader } from "@/components/card";
import { EmptyState } from "@/components/empty-state";
import { Pager } from "@/components/pager";
import { QueryState } from "@/components/query-state";
import { Table, TableBody, TableHead, Th } from "@/components/table";
import { formatCount, formatNumber } from "@/lib/format";
import { useTRPC } from "@/lib/trpc";
import { useSettled } from "@/lib/use-settled";
import { useUrlState } from "@/lib/use-url-state";
import { useCan } from "@/lib/viewer";

import { CHECK_KINDS } from "../edit/check-kinds";
import type { Facets, Shown } from "../edit/types";
import { newKey } from "../new-key";
import type { Selection, StoredCase } from "../types";
import { CaseFilters, useCaseFilters } from "./case-filters";
import { type Editing, NewRow, StoredRow } from "./case-rows";

const SEARCH_DELAY_MS = 250;

/** An empty case with the same kind of grader as the dataset's other cases. */
function blankCase({ dataset, version }: Selection, sample: StoredCase | undefined): Shown {
  if (dataset.kind === "trigger") return { input: "", shouldTrigger: true };
  return { input: "", checks: [CHECK_KINDS[version.grader ?? sample?.checks?.[0]?.grader ?? "judge"].blank] };
}

type CasesCardProps = Selection & Editing & { facets: Facets | undefined };

export function CasesCard({ dataset, version, pending, onOpen, facets }: CasesCardProps): ReactNode {
  const { search: asked, ...filters } = useCaseFilters();
  const search = useSettled(asked, SEARCH_DELAY_MS);
  const [cursor, goTo] = useUrlState("from");
  const from = /^\d{1,9}$/.test(cursor) ? Number(cursor) : 0;
  const input = { datasetVersionId: version.id, ...filters, search, from };
  const query = useQuery(useTRPC().datasets.cases.queryOptions(input, { placeholderData: keepPreviousData }));
  const filtered = search.trim() !== "" || Object.values(filters).some((value) => value !== undefined);

  const canWrite = useCan("datasets:write");
  const isLatest = version.id === dataset.latest.id;
  const editing = canWrite && isLatest ? { pending, onOpen } : undefined;
  const added = editing ? pending.changes.filter((change) => change.op === "add") : [];
  function addCase(): void {
    const start = blankCase({ dataset, version }, query.data?.items[0]);
    onOpen({ kind: "new", key: newKey(), versionId: version.id, start });
  }
  return (
    <Card>
      <CardHeader
        title="Cases"
        note={canWrite && !isLatest && "Only the latest version can be edited."}
        actions={
          editing && (
            <Button size="sm" icon={Plus} busy={false} onClick={addCase}>
              Add a case
            </Button>
          )
        }
      />
      <CaseFilters facets={facets} isTrigger={dataset.kind === "trigger"} />
      <QueryState query={query}>
        {({ items, total, before, previous, next }) => (
          <>
            {items.length + added.length > 0 && (
              <Table label="Cases" className="max-sm:[&_thead]:hidden">
                <TableHead>
                  <Th className="w-px">ID</Th>
                  <Th className="w-1/2 min-w-48">Input</Th>
                  <Th className="min-w-44">Checks</Th>
                  {editing && (
                    <Th className="w-px">
                      <span className="sr-only">Actions</span>
                    </Th>
                  )}
                </TableHead>
                <TableBody>
                  {added.map((change, index) => (
                    <NewRow key={change.key} change={change} number={index + 1} {...{ pending, onOpen }} />
                  ))}
                  {items.map((item) => (
                    <StoredRow key={item.id} item={item} versionId={version.id} editing={editing} />
                  ))}
                </TableBody>
              </Table>
            )}
            {items.length === 0 && (
              <EmptyState icon={SearchX} title={total > 0 ? "This page is past the end" : "No case matches"}>
                {total > 0 ? "Go back a page." : "Try fewer words, or clear the search and the filters."}
              </EmptyState>
            )}
            <Pager
              paging={{
                cursor: before > 0 ? cursor : "",
                previous: String(previous || ""),
                goTo,
                advance: goTo,
              }}
              next={next}
            >
              {items.length > 0 &&
                `${formatNumber(before + 1)} to ${formatNumber(before + items.length)} of ${formatCount(total, filtered ? "matching case" : "case")}`}
            </Pager>
          </>
        )}
      </QueryState>
    </Card>
  );
}
