"use client";

import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { describeOnTheseCases } from "@whetstone/core/wording";
import { clsx } from "clsx";
import type { ReactNode } from "react";

import { Card, CardFooter, CardHeader } from "@/components/card";
import { Failure } from "@/components/failure";
import { Pager, usePaging } from "@/components/pager";
import { Table, TableHead, Th } from "@/components/table";
import { formatNumber } from "@/lib/format";
import { useTRPC } from "@/lib/trpc";

import type { Grid } from "../types";
import { toCount } from "../url-values";
import { CaseRows, SIDES, type Versions } from "./case-rows";

type GridCardProps = Versions & {
  title: string;
  query: Pick<UseQueryResult<Grid | null, Parameters<typeof Failure>[0]["error"]>, "data" | "error">;
  paging: ReturnType<typeof usePaging>;
};

/** The test on these cases. It has no badge and no interval, so that it never looks like a verdict. */
export function GridCard({
  title,
  query: { data: grid, error },
  paging,
  ...versions
}: GridCardProps): ReactNode {
  if (!grid) return <Failure error={error} title="The grid of cases could not be loaded." />;
  const { result, runs, items, total, nextCursor } = grid;
  const { headline, detail } = describeOnTheseCases(result);
  const end = nextCursor ?? total;
  return (
    <Card role="region" aria-label={title}>
      <CardHeader title={title} note="Did this change break or fix the cases that you have?" />
      <div className="wrap-anywhere px-4 py-3">
        <p className={clsx("font-medium", result.answer === "worse" && "text-bad")}>{headline}</p>
        <p className="mt-0.5 text-text-2">{detail}</p>
      </div>
      <Table label={`Tries of each case with ${versions.names.before} and ${versions.names.after}`}>
        <TableHead>
          <Th>Case</Th>
          {SIDES.map((side) => (
            <Th key={side} className="w-1/4 md:w-60">
              {versions.names[side]}
            </Th>
          ))}
        </TableHead>
        {items.map((row) => (
          <CaseRows key={row.id} row={row} runs={runs} {...versions} />
        ))}
      </Table>
      <CardFooter>
        Each mark is one try, and opens its {runs.after.hasAgent ? "episode" : "answer"}.
        {result.rounds === 2 &&
          result.tested > 0 &&
          " The lower marks are the second round, which no score counts."}{" "}
        Here a case is marked as broken or fixed only when it changed by more than luck explains.
      </CardFooter>
      <Pager paging={paging} next={nextCursor}>
        {items.length > 0 &&
          items.length < total &&
          `Cases ${formatNumber(end - items.length + 1)} to ${formatNumber(end)} of ${formatNumber(total)}`}
      </Pager>
    </Card>
  );
}

/** The grid of a finished run that measured two versions. */
export function RunGrid({ runNumber, ...versions }: Versions & { runNumber: number }): ReactNode {
  const paging = usePaging("grid");
  const query = useQuery(
    useTRPC().runs.grid.queryOptions(
      { runNumber, cursor: toCount(paging.cursor) },
      { placeholderData: keepPreviousData },
    ),
  );
  const title = versions.inPlace ? "On these cases" : `On the cases of run ${runNumber}`;
  return <GridCard {...{ title, query, paging }} {...versions} />;
}
