import { clsx } from "clsx";
import { SearchX } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";
import { Card, CardHeader } from "@/components/card";
import { EmptyState } from "@/components/empty-state";
import { Pager, usePaging } from "@/components/pager";
import { Segments } from "@/components/segments";
import { Table, TableBody, Th } from "@/components/table";
import { Checks } from "@/features/datasets/checks";
import { shownOf } from "@/features/runs/shown-of";
import { toOption } from "@/features/runs/url-values";
import { formatNumber } from "@/lib/format";
import { setUrlState, useUrlState } from "@/lib/use-url-state";
import { AnswerCell } from "./answer-cell";
import { CaseDialog } from "./case-dialog";
import { EpisodeLinks } from "./episode-links";
import { ColumnsRow } from "./run-columns";
import { RunLabel } from "./series";
import type { CaseRow, Column, Comparison, Filter } from "./types";
import { listed } from "./wording";

const CARD_ID = "cases";

const FILTERS: Record<Filter, { label: string; note: string; none: string }> = {
  regressions: {
    label: "Regressions",
    note: "Cases on which a run scored lower than the baseline",
    none: "No case scored lower than in the baseline",
  },
  gains: {
    label: "Gains",
    note: "Cases on which a run scored higher than the baseline",
    none: "No case scored higher than in the baseline",
  },
  unjudged: {
    label: "Unjudged",
    note: "Cases with a trial that could not be scored",
    none: "No trial is unjudged",
  },
  unshared: {
    label: "Not shared",
    note: "Cases that were edited, added or removed between the runs",
    none: "Every case that was tried is in each run's dataset",
  },
  all: {
    label: "All",
    note: "Every case tried with a run's best text, unseen cases first",
    none: "No case has a result yet",
  },
};

/**
 * Maps a filter to the count in the summary that links to it. That count covers one run, and only its unseen or only
 * its used cases, so it can be lower than the filter's.
 */
const TALLIES: Partial<Record<Filter, "worse" | "better" | "unjudged">> = {
  regressions: "worse",
  gains: "better",
  unjudged: "unjudged",
};

function describeFilter(show: Filter, count: number, columns: Column[]): string {
  const { note } = FILTERS[show];
  const tally = TALLIES[show];
  const claims = columns.flatMap(({ claim }) => claim ?? []);
  if (!tally || claims.every(({ unseen }) => unseen[tally] === count)) return note;
  const extras = [
    ...(claims.length > 1 ? ["every run"] : []),
    ...(claims.some(({ used }) => used[tally] > 0) ? ["cases used in training"] : []),
  ];
  return extras.length > 0 ? `${note}. The count includes ${listed(extras)}.` : note;
}

export function useFilter(): Filter {
  return toOption(FILTERS, useUrlState("show")[0]) ?? "all";
}

function showCases(show: Filter): void {
  setUrlState({ show: show === "all" ? null : show, after: null });
}

export function jumpToCases(show: Filter): void {
  showCases(show);
  const card = document.getElementById(CARD_ID);
  card?.scrollIntoView();
  card?.focus({ preventScroll: true });
}

function CaseLabel({ row, onOpen }: { row: CaseRow; onOpen(): void }): ReactNode {
  const { input, checks, threshold, shouldTrigger, cells } = row;
  const users = cells.flatMap(({ used, runNumber }) => (used ? [`Run ${runNumber}`] : []));
  const ids = new Set(cells.flatMap(({ caseId }) => caseId ?? []));
  return (
    <>
      <p className="line-clamp-3">{input}</p>
      <div className="mt-0.5 flex flex-wrap items-center gap-x-2 gap-y-0.5 text-sm">
        <button type="button" className="link min-h-6 text-left" aria-haspopup="dialog" onClick={onOpen}>
          Case {[...ids].join(" / ")}
        </button>
        <Checks checks={checks} threshold={threshold} shouldTrigger={shouldTrigger} />
        {users.length > 0 && <Badge>Used in training</Badge>}
        {users.length > 0 && users.length < cells.length && (
          <span className="text-text-3">for {listed(users)}</span>
        )}
      </div>
    </>
  );
}

type CasesCardProps = Pick<Comparison, "counts" | "items" | "nextCursor"> & {
  columns: Column[];
  /** True while the rows shown still belong to the previous filter or page. */
  updating: boolean;
};

export function CasesCard({ columns, counts, items, nextCursor, updating }: CasesCardProps): ReactNode {
  const show = useFilter();
  const paging = usePaging();
  const [opened, open] = useUrlState("case");
  const options = (Object.keys(FILTERS) as Filter[])
    .filter((name) => name !== "unshared" || name === show || counts.unshared > 0)
    .map((value) => ({ value, text: `${FILTERS[value].label} ${formatNumber(counts[value])}` }));
  return (
    <Card
      id={CARD_ID}
      role="region"
      aria-label="Cases"
      aria-busy={updating}
      tabIndex={-1}
      className="scroll-mt-4 outline-none"
    >
      <CardHeader
        title="Cases"
        note={updating ? "Updating…" : describeFilter(show, counts[show], columns)}
        actions={<Segments label="Show" options={options} value={show} onChange={showCases} />}
      />
      {counts[show] === 0 ? (
        <EmptyState icon={SearchX} title={FILTERS[show].none} />
      ) : (
        <>
          <Table label="Cases side by side" className="table-fixed max-lg:block">
            <thead className="border-b bg-bg-subtle max-lg:hidden">
              <tr>
                <Th className={columns.length > 2 ? "w-3/10" : "w-2/5"}>Case</Th>
                {columns.map((column) => (
                  <Th key={column.run.number} className="truncate border-l">
                    <RunLabel column={column} />
                  </Th>
                ))}
              </tr>
            </thead>
            <TableBody className={clsx("max-lg:block", updating && "invisible")}>
              {items.map((row) => (
                <ColumnsRow
                  key={row.contentKey}
                  label={<CaseLabel row={row} onOpen={() => open(row.contentKey)} />}
                  columns={columns}
                >
                  {({ run }) => {
                    const cell = row.cells.find(({ runNumber }) => runNumber === run.number);
                    return (
                      cell && (
                        <AnswerCell run={run} cell={cell}>
                          <EpisodeLinks
                            columns={columns}
                            run={run}
                            callKey={cell.sample?.callKey}
                            baselineKey={row.cells[0]?.sample?.callKey}
                          />
                        </AnswerCell>
                      )
                    );
                  }}
                </ColumnsRow>
              ))}
            </TableBody>
          </Table>
          <Pager paging={paging} next={nextCursor}>
            {shownOf(items.length, counts[show], "case")}
          </Pager>
        </>
      )}
      {opened && <CaseDialog contentKey={opened} columns={columns} onClose={() => open("")} />}
    </Card>
  );
}
