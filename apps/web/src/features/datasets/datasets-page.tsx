"use client";

import { useQuery } from "@tanstack/react-query";
import { Table2, Upload } from "lucide-react";
import type { ReactNode } from "react";

import { ButtonLink } from "@/components/button";
import { Card } from "@/components/card";
import { EmptyState } from "@/components/empty-state";
import { Link } from "@/components/link";
import { PageHeader } from "@/components/page-header";
import { Pager, usePaging } from "@/components/pager";
import { QueryState } from "@/components/query-state";
import { Table, TableBody, TableHead, Td, Th, Tr } from "@/components/table";
import { Time } from "@/components/time";
import { formatCount, formatNumber } from "@/lib/format";
import { useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

import { FormatExamples } from "./format-examples";
import type { Dataset } from "./types";
import { graderName, sourceOf } from "./version-words";

function DatasetsTable({ datasets }: { datasets: Dataset[] }): ReactNode {
  return (
    <Table label="Datasets">
      <TableHead>
        <Th className="w-full">Dataset</Th>
        <Th numeric>Cases</Th>
        <Th numeric>Sealed</Th>
        <Th className="max-sm:hidden">Grader</Th>
        <Th className="max-sm:hidden">Changed</Th>
      </TableHead>
      <TableBody>
        {datasets.map(({ id, name, kind, skill, latest }) => (
          <Tr key={id} className="whitespace-nowrap">
            <Td className="max-w-0 py-2.5">
              <Link
                href={`/datasets/${id}`}
                className="block truncate rounded-xs font-medium hover:underline"
              >
                {name}
              </Link>
              <p className="truncate text-text-3">
                Version {latest.number} · {sourceOf(latest)}
                {skill && ` · For ${skill.name}`}
              </p>
            </Td>
            <Td numeric>
              {formatNumber(latest.caseCount)}
              {latest.runnableCount < latest.caseCount && (
                <p className="text-sm text-text-3">{formatNumber(latest.runnableCount)} can be run</p>
              )}
            </Td>
            <Td numeric>{formatNumber(latest.sealedCount)}</Td>
            <Td className="max-sm:hidden">
              {kind === "trigger" ? "Trigger set" : graderName(latest)}
              {latest.labelCount > 0 && (
                <span className="text-text-3"> · {formatCount(latest.labelCount, "label")}</span>
              )}
            </Td>
            <Td className="text-text-3 max-sm:hidden">
              <Time date={latest.createdAt} />
            </Td>
          </Tr>
        ))}
      </TableBody>
    </Table>
  );
}

export function DatasetsPage(): ReactNode {
  const paging = usePaging();
  const query = useQuery(useTRPC().datasets.list.queryOptions({ cursor: paging.cursor }));
  const add = useCan("datasets:write") && (
    <ButtonLink href="/datasets/import" variant="primary" icon={Upload}>
      Import dataset
    </ButtonLink>
  );
  const empty = query.data?.items.length === 0 && !paging.cursor;
  return (
    <>
      <PageHeader
        title="Datasets"
        description="The cases that a skill is measured and improved on."
        actions={!empty && add}
      />
      <Card>
        <QueryState query={query}>
          {({ items, nextCursor }) =>
            empty ? (
              <>
                <EmptyState icon={Table2} title="No datasets yet" action={add}>
                  A case is an input, together with what a good answer must contain.{" "}
                  {add ? "Import" : "An editor of this workspace can import"} a file like one of these. Its
                  columns can have any names.
                </EmptyState>
                <FormatExamples />
              </>
            ) : (
              <>
                <DatasetsTable datasets={items} />
                <Pager paging={paging} next={nextCursor} />
              </>
            )
          }
        </QueryState>
      </Card>
    </>
  );
}
