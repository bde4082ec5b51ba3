import { ArrowDown, ArrowUp, ChevronsUpDown } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";

import { Table, TableBody, TableHead, Td, Th, Tr } from "@/components/table";
import { Time } from "@/components/time";
import { formatNumber } from "@/lib/format";

import { RunBadge } from "../run-badge";
import { ScoreFigure } from "../score-figure";
import { describeMethod, describeStep, isActive, resultUse } from "../status";
import type { RunHeading } from "../types";

export const SORTS = { number: "Run", score: "Score", calls: "Calls" };

type Column = keyof typeof SORTS;
export type Order = { sort: Column; direction: "asc" | "desc" };
type Sorting = Order & { onChange(order: Order): void };

type HeadingProps = { column: Column; sorting?: Sorting; className?: string };

function SortHeading({ column, sorting, className }: HeadingProps): ReactNode {
  const direction = sorting?.sort === column ? sorting.direction : undefined;
  const Icon = direction ? { asc: ArrowUp, desc: ArrowDown }[direction] : ChevronsUpDown;
  return (
    <Th
      numeric={column !== "number"}
      className={className}
      aria-sort={direction && (direction === "asc" ? "ascending" : "descending")}
    >
      {sorting ? (
        <button
          type="button"
          className="inline-flex h-6 items-center gap-1 rounded-xs hover:text-text"
          onClick={() => sorting.onChange({ sort: column, direction: direction === "desc" ? "asc" : "desc" })}
        >
          {SORTS[column]}
          <Icon className="size-3" />
        </button>
      ) : (
        SORTS[column]
      )}
    </Th>
  );
}

function Versioned({ name, version }: RunHeading["skill"]): ReactNode {
  return (
    <span className="flex gap-1.5">
      <span className="truncate">{name}</span> <span className="text-text-3">v{version}</span>
    </span>
  );
}

function RunRow({ run }: { run: RunHeading }): ReactNode {
  const { original, best, sealed } = run.scores;
  return (
    <Tr className="whitespace-nowrap">
      <Td className="py-2.5">
        <Link href={`/runs/${run.number}`} className="link font-medium">
          Run {run.number}
        </Link>
        <span className="block text-sm text-text-3">
          <Time date={run.createdAt} />
        </span>
        <span className="block max-w-24 truncate text-sm text-text-3 md:hidden">{run.skill.name}</span>
      </Td>
      <Td>
        <RunBadge run={run} />
        <span className="block text-sm text-text-3 max-sm:hidden">
          {isActive(run) ? describeStep(run) : describeMethod(run)}
        </span>
      </Td>
      <Td className="w-1/2 min-w-36 max-w-0 max-md:hidden">
        <Versioned {...run.skill} />
        <span className="block truncate text-sm text-text-3">{run.targets.join(", ")}</span>
      </Td>
      <Td className="w-1/3 min-w-36 max-w-0 max-md:hidden">
        <Versioned {...run.dataset} />
      </Td>
      <Td numeric className="max-sm:whitespace-normal">
        <ScoreFigure
          score={best ?? original}
          scoredOn={resultUse(run)}
          optimistic={
            !sealed && best !== null && (run.verdict === "untested" || best.mean !== original?.mean)
          }
        />
      </Td>
      <Td numeric className="max-sm:hidden">
        {formatNumber(run.calls.made)}
        <span className="block text-sm text-text-3">
          {run.calls.budget === null ? "free" : `of ${formatNumber(run.calls.budget)}`}
        </span>
      </Td>
    </Tr>
  );
}

type RunsTableProps = { label: string; runs: RunHeading[]; sorting?: Sorting };

export function RunsTable({ label, runs, sorting }: RunsTableProps): ReactNode {
  return (
    <Table label={label}>
      <TableHead>
        <SortHeading column="number" sorting={sorting} />
        <Th>Result</Th>
        <Th className="max-md:hidden">Skill and target</Th>
        <Th className="max-md:hidden">Dataset</Th>
        <SortHeading column="score" sorting={sorting} />
        <SortHeading column="calls" sorting={sorting} className="max-sm:hidden" />
      </TableHead>
      <TableBody>
        {runs.map((run) => (
          <RunRow key={run.number} run={run} />
        ))}
      </TableBody>
    </Table>
  );
}
