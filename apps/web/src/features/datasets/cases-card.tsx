"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Badge } from "@/components/badge";
import { Card, CardHeader } from "@/components/card";
import { EmptyState } from "@/components/empty-state";
import { Input } from "@/components/field";
import { Pager } from "@/components/pager";
import { QueryState } from "@/components/query-state";
import { Table, TableBody, TableHead, Td, Th, Tr } from "@/components/table";
import { formatCount, formatNumber } from "@/lib/format";
import { useTRPC } from "@/lib/trpc";
import { useSettled } from "@/lib/use-settled";
import { setUrlState, useUrlState } from "@/lib/use-url-state";

import { Checks, SealedBadge } from "./checks";
import { LongText } from "./long-text";
import type { StoredCase } from "./types";

const SEARCH_DELAY_MS = 250;
const SPLITS = { train: "Training", validation: "Validation" };

function Aside({ label, text }: { label: string; text: string | undefined }): ReactNode {
  if (!text) return null;
  return (
    <p className="text-sm text-text-3">
      <span className="font-medium">{label}:</span> <LongText text={text} />
    </p>
  );
}

function CaseRow({ item }: { item: StoredCase }): ReactNode {
  return (
    <Tr className="align-baseline *:py-2">
      <Td className="font-mono text-sm text-text-3">
        <span className="block max-w-36 truncate" title={item.id}>
          {item.id}
        </span>
      </Td>
      <Td>
        <Aside
          label="Before it"
          text={item.context?.map(({ role, content }) => `${role}: ${content}`).join("\n")}
        />
        <LongText text={item.input} />{" "}
        {item.sealed ? (
          <SealedBadge />
        ) : (
          item.split && item.split !== "sealed" && <Badge>{SPLITS[item.split]}</Badge>
        )}
        <Aside label="Observed failure" text={item.observedFailure} />
        <Aside label="Desired behavior" text={item.desiredBehavior} />
        <Aside label="Tags" text={item.tags?.join(", ")} />
      </Td>
      <Td>
        <Checks checks={item.checks} unsupported={item.unsupported} shouldTrigger={item.shouldTrigger} />
      </Td>
    </Tr>
  );
}

export function CasesCard({ versionId }: { versionId: string }): ReactNode {
  const [asked] = useUrlState("search");
  // The address changes a moment after a key is pressed, which would move the caret.
  const [typed, setTyped] = useState(asked);
  const search = useSettled(typed, SEARCH_DELAY_MS);
  const [cursor, goTo] = useUrlState("from");
  const from = /^\d{1,9}$/.test(cursor) ? Number(cursor) : 0;
  const input = { datasetVersionId: versionId, search, from };
  const query = useQuery(useTRPC().datasets.cases.queryOptions(input, { placeholderData: keepPreviousData }));

  function type(text: string): void {
    setTyped(text);
    setUrlState({ search: text || null, from: null });
  }

  const searchBox = (
    <Input
      type="search"
      aria-label="Search cases"
      placeholder="Search inputs and checks"
      maxLength={200}
      className="w-56!"
      value={typed}
      onChange={(event) => type(event.target.value)}
    />
  );
  return (
    <Card>
      <CardHeader title="Cases" actions={searchBox} />
      <QueryState query={query}>
        {({ items, total, before, previous, next }) => (
          <>
            {items.length === 0 ? (
              <EmptyState icon={SearchX} title={total > 0 ? "This page is past the end" : "No case matches"}>
                {total > 0 ? "Go back a page." : "Try fewer words, or clear the search."}
              </EmptyState>
            ) : (
              <Table label="Cases">
                <TableHead>
                  <Th className="w-px">ID</Th>
                  <Th className="w-3/5 min-w-48">Input</Th>
                  <Th className="min-w-44">Checks</Th>
                </TableHead>
                <TableBody>
                  {items.map((item) => (
                    <CaseRow key={item.id} item={item} />
                  ))}
                </TableBody>
              </Table>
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
                `${formatNumber(before + 1)} to ${formatNumber(before + items.length)} of ${formatCount(total, search.trim() ? "matching case" : "case")}`}
            </Pager>
          </>
        )}
      </QueryState>
    </Card>
  );
}
