"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Plus, SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";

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

import { CaseDialog } from "../edit/case-dialog";
import { CHECK_KINDS } from "../edit/check-kinds";
import type { Shown } from "../edit/types";
import type { Selection, StoredCase } from "../types";
import { CaseFilters, useCaseFilters } from "./case-filters";
import { type Editing, NewRow, StoredRow } from "./case-rows";

const SEARCH_DELAY_MS = 250;

function AddCase({ start, pending, facets }: Editing & { start: Shown }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="sm" icon={Plus} onClick={() => setOpen(true)}>
        Add a case
      </Button>
      {open && (
        <CaseDialog
          title="Add a case"
          action="Add"
          start={start}
          facets={facets}
          // `crypto.randomUUID` is missing over plain HTTP.
          onDone={(content) => pending.put({ op: "add", key: `new ${Date.now()}`, content })}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

/** Graded as the set's other cases are. */
function blankCase({ dataset, version }: Selection, sample: StoredCase | undefined): Shown {
  if (dataset.kind === "trigger") return { input: "", shouldTrigger: true };
  return { input: "", checks: [CHECK_KINDS[version.grader ?? sample?.checks?.[0]?.grader ?? "judge"].blank] };
}

export function CasesCard({ dataset, version, pending, facets }: Selection & Editing): ReactNode {
  const { search: asked, ...filters } = useCaseFilters();
  const search = useSettled(asked, SEARCH_DELAY_MS);
  const [cursor, goTo] = useUrlState("from");
  const from = /^\d{1,9}$/.test(cursor) ? Number(cursor) : 0;
  const input = { datasetVersionId: version.id, ...filters, search, from };
  const query = useQuery(useTRPC().datasets.cases.queryOptions(input, { placeholderData: keepPreviousData }));
  const filtered = search.trim() !== "" || Object.values(filters).some((value) => value !== undefined);

  const canWrite = useCan("datasets:write");
  const isLatest = version.id === dataset.latest.id;
  const editing = canWrite && isLatest ? { pending, facets } : undefined;
  const added = editing ? pending.changes.filter(({ op }) => op === "add") : [];
  return (
    <Card>
      <CardHeader
        title="Cases"
        note={canWrite && !isLatest && "Only the latest version can be edited."}
        actions={
          editing && <AddCase {...editing} start={blankCase({ dataset, version }, query.data?.items[0])} />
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
                    <NewRow
                      key={change.key}
                      change={change}
                      number={index + 1}
                      pending={pending}
                      facets={facets}
                    />
                  ))}
                  {items.map((item) => (
                    <StoredRow key={item.id} item={item} editing={editing} />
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
