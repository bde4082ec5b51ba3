import { clsx } from "clsx";
import { Copy, TriangleAlert } from "lucide-react";
import { type ReactNode, type Ref, useState } from "react";

import { Badge } from "@/components/badge";
import { Card, CardFooter, CardHeader } from "@/components/card";
import { Select } from "@/components/field";
import { Segments } from "@/components/segments";
import { Table, TableBody, TableHead, Td, Th, Tr } from "@/components/table";
import { formatCount, formatNumber } from "@/lib/format";

import { Checks, SealedBadge } from "./checks";
import type { ColumnRole, ImportPreview } from "./types";

const FIRST_ROWS = 10;

const ROLES: Record<ColumnRole, string> = {
  input: "Input",
  passage: "Passage",
  option: "Answer options",
  expected: "Expected answer",
  required_terms: "Required terms",
  forbidden_terms: "Forbidden terms",
  expectations: "Expectations",
  threshold: "Pass threshold",
  should_trigger: "Should trigger",
  context: "Context",
  id: "Case ID",
  split: "Split",
  tag: "Tag",
  files: "Attached files",
  setup: "Set-up command",
  replies: "The user's replies",
  allowed_tools: "Allowed tools",
  mocks: "Mock tools",
  env: "Environment variables",
  max_turns: "Most turns",
  max_seconds: "Time limit in seconds",
  observed_failure: "Observed failure",
  desired_behavior: "Desired behavior",
  grader: "Grader",
  unsupported: "Why it is not run",
  written_by: "Written by model",
  ignore: "Ignore",
};

function RepeatBadge({ repeat }: { repeat: "duplicate" | "conflict" }): ReactNode {
  return repeat === "duplicate" ? (
    <Badge tone="warn" icon={Copy}>
      Duplicate
    </Badge>
  ) : (
    <Badge tone="bad" icon={TriangleAlert}>
      Conflict
    </Badge>
  );
}

/** Shows a row's checks under its input. A separate column would push the role selectors out of sight. */
function Parsed({ parsed, repeat }: Pick<ImportPreview["rows"][number], "parsed" | "repeat">): ReactNode {
  if (!parsed) return <p className="text-sm text-bad">Bad row</p>;
  return (
    <div className="mt-1 border-l-2 pl-2">
      {parsed.fileCount > 0 && (
        <p className="text-sm text-text-3">Attaches {formatCount(parsed.fileCount, "file")}</p>
      )}
      <Checks {...parsed} />
      <span className="mt-1 flex gap-1 empty:hidden">
        {repeat && <RepeatBadge repeat={repeat} />}
        {parsed.sealed && <SealedBadge />}
      </span>
    </div>
  );
}

type RoleSelectProps = { name: string; role: ColumnRole; onChange(role: ColumnRole): void };

function RoleSelect({ name, role, onChange }: RoleSelectProps): ReactNode {
  return (
    <Select
      aria-label={`Role of ${name}`}
      className={clsx(
        "mt-1 font-normal text-base text-text",
        ROLES[role].length > 7 ? "min-w-38" : "min-w-24",
      )}
      value={role}
      onChange={(event) => onChange(event.target.value as ColumnRole)}
    >
      {Object.entries(ROLES).map(([value, label]) => (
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
  repeatsOnly: boolean;
  onRepeatsOnly(only: boolean): void;
  ref: Ref<HTMLDivElement>;
};

export function ImportTable({
  preview,
  mapping,
  onMapping,
  repeatsOnly,
  onRepeatsOnly,
  ref,
}: ImportTableProps): ReactNode {
  const [all, setAll] = useState(false);
  const listed = repeatsOnly ? preview.rows.filter(({ repeat }) => repeat) : preview.rows;
  const rows = all ? listed : listed.slice(0, FIRST_ROWS);
  const chosen = new Map(Object.entries(mapping));
  const columns = preview.columns.map(({ name, role }) => ({ name, role: chosen.get(name) ?? role }));

  const inputAt = columns.findIndex(({ role }) => role === "input");

  function assign(name: string, role: ColumnRole): void {
    onMapping({ ...mapping, [name]: role });
  }

  return (
    <Card ref={ref}>
      <CardHeader
        title="Columns and preview"
        note="Choose what each column holds. Each case's checks are shown under its input."
        actions={
          preview.repeatCount > 0 && (
            <Segments
              label="Rows to show"
              options={[
                { value: false, text: "All rows" },
                { value: true, text: `Repeated ${formatNumber(preview.repeatCount)}` },
              ]}
              value={repeatsOnly}
              onChange={onRepeatsOnly}
            />
          )
        }
      />
      {preview.titles.map(({ line, text }) => (
        <p key={line} className="flex items-center gap-3 px-4 py-2 text-text-3">
          <span className="min-w-7 text-sm tabular-nums">{line}</span>
          <s className="min-w-0 truncate">{text}</s>
          <Badge>Title, skipped</Badge>
        </p>
      ))}
      <Table label="Columns and preview">
        <TableHead>
          <Th className="w-px py-2.5 align-top">{preview.detected.format === "xlsx" ? "Row" : "Line"}</Th>
          {columns.map(({ name, role }) => (
            <Th key={name} className={clsx("px-1.5! py-2.5", role === "input" && "w-1/2 min-w-56")}>
              <span className="block max-w-56 truncate font-mono font-normal text-text-2" title={name}>
                {name}
              </span>
              <RoleSelect name={name} role={role} onChange={(next) => assign(name, next)} />
            </Th>
          ))}
        </TableHead>
        <TableBody>
          {rows.map(({ line, cells, parsed, repeat }, place) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: rows of a one-line JSON file share a line, and never move.
            <Tr key={place} className="align-baseline *:py-2">
              <Td className="text-sm text-text-3 tabular-nums">{line}</Td>
              {columns.map(({ name, role }, index) => (
                <Td key={name} className={clsx("px-1.5!", role === "ignore" && "text-text-3")}>
                  <span className="wrap-anywhere line-clamp-3 whitespace-pre-wrap">{cells[index]}</span>
                  {index === Math.max(inputAt, 0) && preview.caseCount > 0 && (
                    <Parsed parsed={parsed} repeat={repeat} />
                  )}
                </Td>
              ))}
            </Tr>
          ))}
        </TableBody>
      </Table>
      <CardFooter className="flex justify-between gap-4">
        Showing {formatNumber(rows.length)} of{" "}
        {formatCount(repeatsOnly ? preview.repeatCount : preview.rowCount, "row")}
        {listed.length > FIRST_ROWS && (
          <button type="button" className="link" onClick={() => setAll(!all)}>
            {all ? "Show fewer" : "Show more"}
          </button>
        )}
      </CardFooter>
    </Card>
  );
}
