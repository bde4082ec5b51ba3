import { clsx } from "clsx";
import { type ReactNode, useState } from "react";

import { Card, CardFooter, CardHeader } from "@/components/card";
import { Select } from "@/components/field";
import { Table, TableBody, TableHead, Td, Th, Tr } from "@/components/table";
import { formatCount, formatNumber } from "@/lib/format";

import { Checks, SealedBadge } from "./checks";
import type { ColumnRole, ImportPreview } from "./types";

const FIRST_ROWS = 10;

const ROLES: Record<ColumnRole, string> = {
  input: "Input",
  expected: "Expected answer",
  required_terms: "Required terms",
  forbidden_terms: "Forbidden terms",
  id: "Case ID",
  split: "Split",
  tag: "Tag",
  observed_failure: "Observed failure",
  desired_behavior: "Desired behavior",
  expectations: "For a judge",
  should_trigger: "Should trigger",
  ignore: "Ignore",
};

/** No run can use it, so only a column that was read as one offers it. */
const NOT_OFFERED: readonly string[] = ["expectations"] satisfies ColumnRole[];

type RoleSelectProps = { name: string; role: ColumnRole; onChange(role: ColumnRole): void };

function RoleSelect({ name, role, onChange }: RoleSelectProps): ReactNode {
  const [detected] = useState(role);
  return (
    <Select
      aria-label={`Role of ${name}`}
      className="mt-1 min-w-38 font-normal text-base text-text"
      value={role}
      onChange={(event) => onChange(event.target.value as ColumnRole)}
    >
      {Object.entries(ROLES)
        .filter(([value]) => value === detected || !NOT_OFFERED.includes(value))
        .map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
    </Select>
  );
}

type ImportTableProps = {
  preview: ImportPreview;
  mapping: Record<string, ColumnRole>;
  onMapping(mapping: Record<string, ColumnRole>): void;
};

export function ImportTable({ preview, mapping, onMapping }: ImportTableProps): ReactNode {
  const [all, setAll] = useState(false);
  const rows = all ? preview.rows : preview.rows.slice(0, FIRST_ROWS);
  const chosen = new Map(Object.entries(mapping));
  const columns = preview.columns.map(({ name, role }) => ({ name, role: chosen.get(name) ?? role }));
  const hasCases = preview.caseCount > 0;

  function assign(name: string, role: ColumnRole): void {
    onMapping({ ...mapping, [name]: role });
  }

  return (
    <Card>
      <CardHeader title="Columns and preview" note="Map each column to its role" />
      <Table label="Columns and preview">
        <TableHead>
          <Th className="w-px py-2.5 align-top">Line</Th>
          {columns.map(({ name, role }) => (
            <Th key={name} className={clsx("px-1.5! py-2.5", role === "input" && "w-1/2 min-w-56")}>
              <span className="block max-w-56 truncate font-mono font-normal text-text-2" title={name}>
                {name}
              </span>
              <RoleSelect name={name} role={role} onChange={(next) => assign(name, next)} />
            </Th>
          ))}
          {hasCases && <Th className="min-w-60 py-2.5 align-top">Parsed checks</Th>}
        </TableHead>
        <TableBody>
          {rows.map(({ line, cells, parsed }, place) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: rows of a one-line JSON file share a line, and never move.
            <Tr key={place} className="align-baseline *:py-2">
              <Td className="text-sm text-text-3 tabular-nums">{line}</Td>
              {columns.map(({ name, role }, index) => (
                <Td key={name} className={clsx("px-1.5!", role === "ignore" && "text-text-3")}>
                  <span className="wrap-anywhere line-clamp-3 whitespace-pre-wrap">
                    {cells[index]}
                    {role === "input" && parsed?.sealed && (
                      <>
                        {" "}
                        <SealedBadge />
                      </>
                    )}
                  </span>
                </Td>
              ))}
              {hasCases && (
                <Td>{parsed ? <Checks {...parsed} /> : <span className="text-sm text-bad">Bad row</span>}</Td>
              )}
            </Tr>
          ))}
        </TableBody>
      </Table>
      <CardFooter className="flex justify-between gap-4">
        Showing {formatNumber(rows.length)} of {formatCount(preview.rowCount, "row")}
        {preview.rows.length > FIRST_ROWS && (
          <button type="button" className="link" onClick={() => setAll(!all)}>
            {all ? "Show fewer" : "Show more"}
          </button>
        )}
      </CardFooter>
    </Card>
  );
}
