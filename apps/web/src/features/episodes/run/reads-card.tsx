"use client";

import { EyeOff } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Badge } from "@/components/badge";
import { Card, CardFooter, CardHeader } from "@/components/card";
import { Segments } from "@/components/segments";
import { Table, TableBody, TableHead, Td, Th } from "@/components/table";
import type { Run } from "@/features/runs/types";
import { formatCount, formatNumber } from "@/lib/format";
import { useUrlState } from "@/lib/use-url-state";

import type { VersionSummary } from "../types";
import { nameVersion } from "../wording";

const FILES_AT_FIRST = 12;

const share = (count: number, total: number): string =>
  total === 0 ? "—" : `${formatNumber(count)} of ${formatNumber(total)}`;

/** How often the agent read each of the skill's files, among the episodes that passed and those that failed. */
export function ReadsCard({ run, versions }: { run: Run; versions: VersionSummary[] }): ReactNode {
  const [asked, choose] = useUrlState("reads");
  const [whole, setWhole] = useState(false);
  const tried = versions.filter(({ files, passed, failed }) => files.length > 0 && passed + failed > 0);
  const version = tried.find(({ candidate }) => String(candidate) === asked) ?? tried.at(-1);
  if (!version) return null;
  const total = version.passed + version.failed;
  const files = version.files.toSorted((a, b) => b.passed + b.failed - a.passed - a.failed);
  const unread = files.filter(({ passed, failed }) => passed + failed === 0).length;
  const options = tried.map(({ candidate }) => ({
    value: String(candidate),
    text: nameVersion(run, candidate),
  }));
  return (
    <Card role="region" aria-label="The skill's files">
      <CardHeader
        title="The skill's files"
        note={unread > 0 && `${formatNumber(unread)} of ${formatNumber(files.length)} never read`}
        actions={
          tried.length > 1 && (
            <Segments label="Version" options={options} value={String(version.candidate)} onChange={choose} />
          )
        }
      />
      <Table label="How often each file was read">
        <TableHead>
          <Th>File</Th>
          <Th numeric>Read in</Th>
          <Th numeric>Passing</Th>
          <Th numeric>Failing</Th>
        </TableHead>
        <TableBody>
          {files.slice(0, whole ? undefined : FILES_AT_FIRST).map(({ path, passed, failed }) => (
            <tr key={path}>
              <th
                scope="row"
                className="wrap-anywhere w-full min-w-28 py-1.5 pl-4 font-mono font-normal text-sm"
              >
                {path}
              </th>
              <Td numeric>
                {passed + failed === 0 ? (
                  <Badge icon={EyeOff}>Never read</Badge>
                ) : (
                  <span className="inline-flex items-center gap-2">
                    {share(passed + failed, total)}
                    <span className="h-1.5 w-14 overflow-clip rounded-full bg-bg-muted max-sm:hidden">
                      <span
                        className="block h-full bg-accent"
                        style={{ width: `${(100 * (passed + failed)) / total}%` }}
                      />
                    </span>
                  </span>
                )}
              </Td>
              <Td numeric className="text-text-2">
                {share(passed, version.passed)}
              </Td>
              <Td numeric className="text-text-2">
                {share(failed, version.failed)}
              </Td>
            </tr>
          ))}
        </TableBody>
      </Table>
      {files.length > FILES_AT_FIRST && (
        <div className="px-4 py-1.5">
          <button
            type="button"
            className="link min-h-6 text-sm"
            aria-expanded={whole}
            onClick={() => setWhole(!whole)}
          >
            {whole ? "Show fewer" : `Show all ${formatCount(files.length, "file")}`}
          </button>
        </div>
      )}
      <CardFooter>
        Counts are of judged episodes. A file counts as read when the agent opened it or ran it.
      </CardFooter>
    </Card>
  );
}
