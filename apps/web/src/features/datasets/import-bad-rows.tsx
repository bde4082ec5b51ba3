import { type ReactNode, useMemo, useState } from "react";

import { Button } from "@/components/button";
import { Card, CardFooter } from "@/components/card";
import { Checkbox } from "@/components/checkbox";
import { Notice } from "@/components/notice";
import { Table, TableBody, TableHead, Td, Th, Tr } from "@/components/table";
import { download } from "@/lib/download";
import { formatCount, formatNumber } from "@/lib/format";

import type { ImportPreview } from "./types";

const FIRST_ROWS = 5;
const PAGE_ROWS = 50;
const SMALL = { size: "sm", className: "text-text" } as const;

type BadRowsProps = { preview: ImportPreview; skip: boolean; onSkip(skip: boolean): void };

function everyBadRow({ badRows, moreBadRows }: ImportPreview): ImportPreview["badRows"] {
  const more = moreBadRows
    .split("\n")
    .filter(Boolean)
    .map((row) => {
      const [line, cause = ""] = row.split("\t");
      return { line: Number(line), cause };
    });
  return badRows.concat(more);
}

export function ImportBadRows({ preview, skip, onSkip }: BadRowsProps): ReactNode {
  const { badRowCount } = preview;
  const all = useMemo(() => everyBadRow(preview), [preview]);
  // Null until the person asks for more than the first few.
  const [page, setPage] = useState<number | null>(null);
  const lastPage = Math.ceil(badRowCount / PAGE_ROWS) - 1;
  const at = Math.min(page ?? 0, lastPage);
  const start = at * PAGE_ROWS;
  const shown = all.slice(start, start + (page === null ? FIRST_ROWS : PAGE_ROWS));
  const downloadAll = (): void =>
    download("bad-rows.txt", all.map(({ line, cause }) => `Line ${line}: ${cause}\n`).join(""), "text/plain");
  const rows = formatCount(badRowCount, "row");
  return (
    <Card>
      <Notice tone={skip ? "warn" : "bad"} flush title={`${rows} could not be read.`}>
        Fix the file and replace it, or import the rest.
      </Notice>
      <Table label="Bad rows">
        <TableHead>
          <Th>Line</Th>
          <Th className="w-full">Cause</Th>
        </TableHead>
        <TableBody>
          {shown.map(({ line, cause }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: rows of a one-line JSON file share a line, and never move.
            <Tr key={index}>
              <Td className="text-text-3 tabular-nums">{line}</Td>
              <Td className="wrap-anywhere">{cause}</Td>
            </Tr>
          ))}
        </TableBody>
      </Table>
      <CardFooter className="flex flex-wrap items-center justify-between gap-2">
        <Checkbox
          className="text-base text-text"
          label={`Skip ${formatCount(badRowCount, "bad row")}`}
          checked={skip}
          onChange={(event) => onSkip(event.target.checked)}
        />
        {shown.length < badRowCount && (
          <span className="flex flex-wrap items-center gap-2">
            {formatNumber(start + 1)} to {formatNumber(start + shown.length)} of {rows}
            {page === null ? (
              <Button {...SMALL} onClick={() => setPage(0)}>
                Show more
              </Button>
            ) : (
              <>
                <Button {...SMALL} disabled={at === 0} onClick={() => setPage(at - 1)}>
                  Previous
                </Button>
                <Button {...SMALL} disabled={at === lastPage} onClick={() => setPage(at + 1)}>
                  Next
                </Button>
              </>
            )}
            <Button {...SMALL} onClick={downloadAll}>
              Download the list
            </Button>
          </span>
        )}
      </CardFooter>
    </Card>
  );
}
