import type { ReactNode } from "react";

import { Card, CardFooter, CardHeader } from "@/components/card";
import { Table, TableBody, TableHead, Td, Th } from "@/components/table";
import { TabLink } from "@/features/runs/run/tab-link";
import type { Run } from "@/features/runs/types";
import { formatCount, formatNumber } from "@/lib/format";

import type { VersionSummary } from "../types";
import { nameVersion } from "../wording";

const NOT_YET = "—";

function Limited({ version, linked }: { version: VersionSummary; linked: boolean }): ReactNode {
  const count = version.limits.reduce((sum, { passed, failed }) => sum + passed + failed, 0);
  const text = `${formatNumber(count)} of ${formatNumber(version.passed + version.failed)}`;
  if (count === 0 || !linked) return text;
  return (
    <TabLink tab="cases" params={{ show: "limited" }}>
      {text}
    </TabLink>
  );
}

function describeCases([first, second]: VersionSummary[]): string {
  if (!first?.effort)
    return second ? "No case is judged for both versions yet, so turns and tokens cannot be compared." : "";
  return `Turns and tokens are means over ${formatCount(first.effort.cases, "judged case")}${second ? " that both versions tried" : ""}.`;
}

/** What a case takes with each version. */
export function EffortCard({ run, versions }: { run: Run; versions: VersionSummary[] }): ReactNode {
  const rows: [label: string, cell: (version: VersionSummary) => ReactNode][] = [
    ["Turns a case", ({ effort }) => (effort ? formatNumber(effort.turns, 1) : NOT_YET)],
    [
      "Tokens a case",
      ({ effort }) =>
        effort ? (effort.tokens === null ? "not reported" : formatNumber(effort.tokens)) : NOT_YET,
    ],
    [
      "Episodes stopped at a limit",
      (version) => <Limited version={version} linked={version.candidate === run.best} />,
    ],
  ];
  const limits = [...new Set(versions.flatMap((version) => version.limits.map(({ name }) => name)))];
  return (
    <Card role="region" aria-label="What a case takes">
      <CardHeader title="What a case takes" />
      <Table label="Turns, tokens and limits">
        <TableHead>
          <Th>Measure</Th>
          {versions.map(({ candidate }) => (
            <Th key={candidate} numeric>
              {nameVersion(run, candidate)}
            </Th>
          ))}
        </TableHead>
        <TableBody>
          {rows.map(([label, cell]) => (
            <tr key={label}>
              <th scope="row" className="py-1.5 pl-4 font-normal text-text-2">
                {label}
              </th>
              {versions.map((version) => (
                <Td key={version.candidate} numeric>
                  {cell(version)}
                </Td>
              ))}
            </tr>
          ))}
        </TableBody>
      </Table>
      <CardFooter>
        {describeCases(versions)}{" "}
        {limits.length > 0 && `The agent was stopped at ${limits.join(", or at ")}.`}
      </CardFooter>
    </Card>
  );
}
