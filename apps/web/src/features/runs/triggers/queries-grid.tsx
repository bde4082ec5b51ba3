"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { Lock } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";
import { Pager } from "@/components/pager";
import { QueryState } from "@/components/query-state";
import { Table, TableBody, TableHead, Td, Th, Tr } from "@/components/table";
import { type Outputs, useTRPC } from "@/lib/trpc";

import { type CaseListProps, USES } from "../cases/filters";
import { nameCandidate } from "../run/candidates";
import { whileActive } from "../run/use-run";
import { shownOf } from "../shown-of";
import type { Run } from "../types";
import { RoutedFigure, TallyFigure } from "./tally";

type QueryRow = Outputs["runs"]["queries"]["items"][number];

const MOST_COLUMNS = 12;

/** The columns to show: the original, the requested candidate and the best version, then as many of the latest as fit. */
function columnsOf({ candidates, best }: Run, asked: number): number[] {
  const wanted = new Set([0, asked, best, ...candidates.map(({ number }) => number).reverse()]);
  return [...wanted].slice(0, MOST_COLUMNS).sort((a, b) => a - b);
}

function describeWanted({ expected, notFor, wantsNone }: NonNullable<QueryRow["wanted"]>): string {
  if (expected.length > 0) return `For ${expected.join(" or ")}`;
  return wantsNone ? "For no skill" : `Not for ${notFor.join(" or ")}`;
}

/** A grid with a row for each query and a column for each description that was tried. */
export function QueriesGrid({ run, input, paging, empty }: CaseListProps): ReactNode {
  const columns = columnsOf(run, input.candidate);
  const Figure = run.routed ? RoutedFigure : TallyFigure;
  const query = useQuery(
    useTRPC().runs.queries.queryOptions(
      { ...input, columns },
      { refetchInterval: whileActive(run), placeholderData: keepPreviousData },
    ),
  );
  return (
    <QueryState query={query}>
      {({ items, total, nextCursor, columns: shown }) =>
        items.length === 0 ? (
          empty
        ) : (
          <>
            <Table label="Queries">
              <TableHead>
                <Th className="w-full min-w-48">Query</Th>
                {shown.map((number) => (
                  <Th key={number} className={clsx("min-w-36", number === run.best && "text-text!")}>
                    {shown.length === 1 && run.method === null ? "Loaded" : nameCandidate(run, number)}
                    {run.method !== null && number === run.best && ", the best"}
                  </Th>
                ))}
              </TableHead>
              <TableBody>
                {items.map(({ id, input: text, shouldTrigger, wanted, use, tallies }) => (
                  <Tr key={id} className="align-top *:py-2.5">
                    <Td>
                      <p className="wrap-anywhere line-clamp-4 whitespace-pre-wrap">{text}</p>
                      <p className="text-sm text-text-3">
                        {wanted ? describeWanted(wanted) : `Should ${shouldTrigger ? "" : "not "}trigger`} ·
                        Case {id} <Badge icon={use === "sealed" ? Lock : undefined}>{USES[use]}</Badge>
                      </p>
                    </Td>
                    {tallies.map((tally, index) => (
                      <Td key={shown[index]} className={clsx(tally?.pass === false && "bg-bad-bg/50")}>
                        {tally ? (
                          <Figure tally={tally} />
                        ) : (
                          <span className="text-sm text-text-3">Not tried</span>
                        )}
                      </Td>
                    ))}
                  </Tr>
                ))}
              </TableBody>
            </Table>
            <Pager paging={paging} next={nextCursor}>
              {shownOf(items.length, total, "query", "queries")}. A cell counts the tries that{" "}
              {run.routed ? "were routed rightly" : "loaded the skill"}.
            </Pager>
          </>
        )
      }
    </QueryState>
  );
}
