import { counted } from "@whetstone/core/wording";
import { CircleAlert, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";
import { Link } from "@/components/link";
import { SortHeading, type Sorting } from "@/components/sort-heading";
import { Table, TableHead, Td, Th } from "@/components/table";
import { Time } from "@/components/time";
import { formatNumber } from "@/lib/format";

import { FigureCells, MISSING, Warning } from "./figures";
import type { Row } from "./types";
import { UNUSABLE } from "./words";

export const SORTS = {
  name: "Skill",
  score: "Score",
  gain: "Gain",
  recall: "Recall",
  falseTriggers: "False triggers",
  tokens: "Tokens",
  lint: "Lint",
  measured: "Measured",
};
type Column = keyof typeof SORTS;

export type Opened = { skillId: string; part: "suites" | "lint" };
type RowProps = { row: Row; onOpen(opened: Opened): void };

function SkillName({ row: { id, name, version, suites }, onOpen }: RowProps): ReactNode {
  const [unusable] = suites.flatMap((suite) => suite.unusable ?? []);
  return (
    <>
      <Link href={`/skills/${id}`} className="wrap-anywhere rounded-xs font-medium hover:underline">
        {name}
      </Link>{" "}
      <span className="flex items-center gap-1 text-sm text-text-3">
        v{version}
        {suites.length > 0 && " · "}
        {suites.length > 0 && (
          <button
            type="button"
            className="-my-0.5 h-6 rounded-xs underline decoration-border-strong underline-offset-3 hover:text-text"
            onClick={() => onOpen({ skillId: id, part: "suites" })}
          >
            {counted(suites.length, "suite")}
            <span className="sr-only"> of {name}</span>
          </button>
        )}
      </span>
      {unusable && (
        <Warning>
          Run {unusable.runNumber} {UNUSABLE[unusable.why]}
        </Warning>
      )}
    </>
  );
}

function Lint({ row: { id, name, findings }, onOpen }: RowProps): ReactNode {
  if (findings.length === 0) return <span className="text-text-3">Clean</span>;
  const errors = findings.filter(({ level }) => level === "error").length;
  return (
    <button
      type="button"
      className="-my-0.5 h-6 rounded-sm"
      onClick={() => onOpen({ skillId: id, part: "lint" })}
    >
      {errors > 0 ? (
        <Badge tone="bad" icon={CircleAlert}>
          {counted(errors, "error")}
        </Badge>
      ) : (
        <Badge tone="warn" icon={TriangleAlert}>
          {counted(findings.length, "warning")}
        </Badge>
      )}
      <span className="sr-only"> in {name}</span>
    </button>
  );
}

/** A skill has a line for each model. The cells that are the same on every model span those lines. */
function SkillRows({ row, onOpen }: RowProps): ReactNode {
  const { lines, tokens, measuredAt, isUntested } = row;
  const rowSpan = Math.max(1, lines.length);
  const suites = row.suites.filter(({ kind }) => kind === "task").length;
  const [first, ...others] = lines.map((line) => ({
    model: line.model,
    cells: (
      <>
        <Td className="wrap-anywhere min-w-24 max-w-44 pl-3! text-text-2">{line.model}</Td>
        <FigureCells figures={line} suites={suites} />
      </>
    ),
  }));
  return (
    <tbody className="border-b align-baseline last:border-b-0 hover:bg-bg-subtle [&_td]:pr-3!">
      <tr>
        <th scope="rowgroup" rowSpan={rowSpan} className="min-w-36 py-1.5 pr-3 pl-4 font-normal">
          <SkillName row={row} onOpen={onOpen} />
        </th>
        {first?.cells ?? (
          <Td colSpan={5} className="text-text-3">
            {isUntested ? <Badge>Untested</Badge> : "Not measured yet"}
            {isUntested && " No dataset is linked to it."}
          </Td>
        )}
        <Td numeric rowSpan={rowSpan}>
          {tokens === null ? MISSING : formatNumber(tokens)}
        </Td>
        <Td rowSpan={rowSpan}>
          <Lint row={row} onOpen={onOpen} />
        </Td>
        <Td rowSpan={rowSpan} className="text-text-3">
          {measuredAt ? <Time date={measuredAt} /> : "Never"}
        </Td>
      </tr>
      {others.map(({ model, cells }) => (
        <tr key={model}>{cells}</tr>
      ))}
    </tbody>
  );
}

type SkillsTableProps = { rows: Row[]; sorting: Sorting<Column>; onOpen(opened: Opened): void };

export function SkillsTable({ rows, sorting, onOpen }: SkillsTableProps): ReactNode {
  // The first click puts the skills that need attention first.
  const heading = (column: Column, first: "asc" | "desc", numeric = true): ReactNode => (
    <SortHeading {...{ column, sorting, first, numeric }}>{SORTS[column]}</SortHeading>
  );
  return (
    <Table label="Skills">
      <TableHead>
        {heading("name", "asc", false)}
        <Th>Model</Th>
        {heading("score", "asc")}
        {heading("gain", "asc")}
        {heading("recall", "asc")}
        {heading("falseTriggers", "desc")}
        {heading("tokens", "desc")}
        {heading("lint", "desc", false)}
        {heading("measured", "asc", false)}
      </TableHead>
      {rows.map((row) => (
        <SkillRows key={row.id} row={row} onOpen={onOpen} />
      ))}
    </Table>
  );
}
