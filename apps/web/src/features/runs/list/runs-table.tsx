import type { ReactNode } from "react";

import { Link } from "@/components/link";
import { SortHeading, type Sorting } from "@/components/sort-heading";
import { Table, TableBody, TableHead, Td, Th, Tr } from "@/components/table";
import { Time } from "@/components/time";
import { formatNumber } from "@/lib/format";

import { useCatalog } from "../../../lib/catalog";
import { RunBadge } from "../run-badge";
import { describeMethod, describeStep, isActive, nameSubject } from "../status";
import type { RunHeading } from "../types";
import { RunScore } from "./run-score";
import { MOST_COMPARED, type Ticks } from "./ticks";

export const SORTS = { number: "Run", score: "Score", calls: "Calls" };

type Column = keyof typeof SORTS;

function Versioned({ name, version }: RunHeading["skill"]): ReactNode {
  return (
    <span className="flex gap-1.5">
      <span className="truncate">{name}</span> <span className="text-text-3">v{version}</span>
    </span>
  );
}

function Tick({ number, numbers, set }: Ticks & { number: number }): ReactNode {
  const ticked = numbers.includes(number);
  // Sorted by age, so that the oldest run is the baseline.
  const next = ticked
    ? numbers.filter((other) => other !== number)
    : [...numbers, number].sort((a, b) => a - b);
  return (
    <td className="w-8">
      <label className="flex py-4 pl-4 has-enabled:cursor-pointer">
        <input
          type="checkbox"
          aria-label={`Compare Run ${number}`}
          className="size-4 scroll-mt-16 accent-accent"
          checked={ticked}
          disabled={!ticked && numbers.length >= MOST_COMPARED}
          onChange={() => set(next)}
        />
      </label>
    </td>
  );
}

function RunRow({ run, ticks }: { run: RunHeading; ticks: Ticks | undefined }): ReactNode {
  const catalog = useCatalog();
  return (
    <Tr className="whitespace-nowrap">
      {ticks && <Tick {...ticks} number={run.number} />}
      <Td className="py-2.5">
        <Link href={`/runs/${run.number}`} className="link font-medium">
          Run {run.number}
        </Link>
        <span className="block text-sm text-text-3">
          <Time date={run.createdAt} />
        </span>
        {run.batchNumber !== null && (
          <Link href={`/library/batches/${run.batchNumber}`} className="link block py-0.5 text-sm">
            Batch {run.batchNumber}
          </Link>
        )}
        <span className="block max-w-24 truncate text-sm text-text-3 md:hidden">
          {run.routed ? "Library" : run.skill.name}
        </span>
      </Td>
      <Td>
        <RunBadge run={run} />
        <span className="block text-sm text-text-3 max-sm:hidden">
          {isActive(run) ? describeStep(run) : describeMethod(catalog, run)}
        </span>
      </Td>
      <Td className="w-1/2 min-w-36 max-w-0 max-md:hidden">
        {run.routed ? (
          <span className="block truncate">{nameSubject(run)}</span>
        ) : (
          <Versioned {...run.skill} />
        )}
        <span className="block truncate text-sm text-text-3">{run.targets.join(", ")}</span>
      </Td>
      <Td className="w-1/3 min-w-36 max-w-0 max-md:hidden">
        <Versioned {...run.dataset} />
      </Td>
      <Td numeric className="max-sm:whitespace-normal">
        <RunScore run={run} />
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

type RunsTableProps = { label: string; runs: RunHeading[]; sorting?: Sorting<Column>; ticks?: Ticks };

export function RunsTable({ label, runs, sorting, ticks }: RunsTableProps): ReactNode {
  return (
    <Table label={label}>
      <TableHead>
        {ticks && (
          <th scope="col">
            <span className="sr-only">Compare</span>
          </th>
        )}
        <SortHeading column="number" sorting={sorting}>
          {SORTS.number}
        </SortHeading>
        <Th>Result</Th>
        <Th className="max-md:hidden">Skill and target</Th>
        <Th className="max-md:hidden">Dataset</Th>
        <SortHeading numeric column="score" sorting={sorting}>
          {SORTS.score}
        </SortHeading>
        <SortHeading numeric column="calls" sorting={sorting} className="max-sm:hidden">
          {SORTS.calls}
        </SortHeading>
      </TableHead>
      <TableBody>
        {runs.map((run) => (
          <RunRow key={run.number} run={run} ticks={ticks} />
        ))}
      </TableBody>
    </Table>
  );
}
